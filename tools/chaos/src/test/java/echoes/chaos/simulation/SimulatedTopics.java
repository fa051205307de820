package echoes.chaos.simulation;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Kafka: commands and events in two partitions each. A send that fails may have got in, or may get in later. */
final class SimulatedTopics {
    static final int PARTITIONS = 2;

    /** Events first, and then commands. */
    final List<List<Input>> logs =
            Stream.<List<Input>>generate(ArrayList::new).limit(2 * PARTITIONS).toList();

    final List<Input> delayed = new ArrayList<>();
    private final FaultSchedule fate;

    SimulatedTopics(FaultSchedule fate) {
        this.fate = fate;
        fate.actors.add(() -> {
            if (!delayed.isEmpty() && (fate.calm || fate.dice.nextInt(8) == 0)) {
                append(delayed.remove(fate.dice.nextInt(delayed.size())));
            }
        });
    }

    static int partitionOf(RunId run) {
        return (int) (run.value().getLeastSignificantBits() % PARTITIONS);
    }

    void append(Input record) {
        logs.get(partitionOf(record.run()) + (record instanceof EventEnvelope ? 0 : PARTITIONS))
                .add(record);
    }

    void send(List<? extends Input> records) {
        boolean failed = false;
        for (Input record : records) {
            fate.between();
            if (fate.strikes("lost send", 0.01)) {
                failed = true;
            } else if (fate.strikes("delay", 0.01)) {
                delayed.add(record);
                failed = true;
            } else {
                append(record);
                if (fate.strikes("repeat", 0.02)) {
                    delayed.add(record);
                }
            }
        }
        if (failed) {
            throw new Unavailable("Not every record was taken", null);
        }
    }
}
