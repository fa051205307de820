package echoes.chaos.simulation;

import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Parked;
import echoes.eventsourcing.Unavailable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** A service's two replicas, with their consumer group and their table of parked records. */
final class Group {
    interface Handler {
        List<Parked> handle(List<Input> inputs);
    }

    final int[] committed = new int[2 * SimulatedTopics.PARTITIONS];
    final Set<Input> parked = new LinkedHashSet<>();

    private final FaultSchedule fate;
    private final SimulatedTopics topics;
    private final Bug bug;
    private final Predicate<Input> wants;
    private final Supplier<Handler> process;
    private final List<Replica> replicas;
    private final Replica[] owners = new Replica[SimulatedTopics.PARTITIONS];

    Group(FaultSchedule fate, SimulatedTopics topics, Bug bug, Predicate<Input> wants, Supplier<Handler> process) {
        this.fate = fate;
        this.topics = topics;
        this.bug = bug;
        this.wants = wants;
        this.process = process;
        this.replicas = List.of(new Replica(), new Replica());
        replicas.forEach(replica -> fate.actors.add(replica::step));
        rebalance();
    }

    boolean isIdle() {
        return IntStream.range(0, committed.length)
                        .allMatch(log -> committed[log] == topics.logs.get(log).size())
                && replicas.stream().allMatch(replica -> replica.batch == null);
    }

    /** A batch in flight outlives its partitions, and a cache outlives them too. */
    private void rebalance() {
        Arrays.setAll(owners, _ -> fate.pick(replicas));
        replicas.forEach(replica -> replica.position = committed.clone());
    }

    private final class Replica {
        Handler handler = process.get();
        int[] position;
        List<Input> batch;
        boolean busy;

        void step() {
            if (fate.strikes("rebalance", busy ? 0.2 : 0.005)) {
                rebalance();
            }
            if (busy) {
                return;
            }
            busy = true;
            try {
                work();
            } catch (Unavailable outage) {
                // The same batch is tried again.
            } catch (FaultSchedule.Crash crash) {
                handler = process.get();
                batch = null;
                rebalance();
            } finally {
                busy = false;
            }
        }

        private void work() {
            if (batch == null) {
                batch = poll();
            }
            if (bug == Bug.OFFSETS_COMMITTED_EARLY) {
                commit();
            }
            if (!batch.isEmpty()) {
                fate.between();
                List<Parked> left = handler.handle(batch);
                fate.between();
                left.forEach(each -> parked.add(each.input()));
                fate.between();
            }
            batch = null;
            if (fate.dice.nextInt(3) == 0) {
                commit();
            }
            if (fate.dice.nextInt(10) == 0) {
                resendParked();
            }
        }

        /** The order between the two topics is arbitrary. */
        private List<Input> poll() {
            List<Input> records = new ArrayList<>();
            int first = fate.dice.nextInt(position.length);
            for (int i = 0; i < position.length; i++) {
                int log = (first + i) % position.length;
                if (owns(log)) {
                    int end = Math.min(topics.logs.get(log).size(), position[log] + fate.dice.nextInt(12));
                    records.addAll(topics.logs.get(log).subList(position[log], end));
                    position[log] = end;
                }
            }
            return records.stream().filter(wants).toList();
        }

        private void commit() {
            IntStream.range(0, position.length).filter(this::owns).forEach(log -> committed[log] = position[log]);
        }

        private void resendParked() {
            List<Input> due = parked.stream()
                    .filter(input -> owns(SimulatedTopics.partitionOf(input.run())))
                    .sorted(Comparator.comparingInt(Input::seq)
                            .thenComparing(input -> input instanceof CommandEnvelope))
                    .toList();
            if (!due.isEmpty()) {
                List<Input> again =
                        handler.handle(due).stream().map(Parked::input).toList();
                due.stream().filter(input -> !again.contains(input)).forEach(parked::remove);
            }
        }

        private boolean owns(int log) {
            return equals(owners[log % SimulatedTopics.PARTITIONS]);
        }
    }
}
