package echoes.cli.events;

import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Passes on each event once and each run in order, though Kafka may hold an event twice, or late. */
final class InOrder {
    private final Consumer<Envelope> out;
    private final Map<RunId, Integer> reached = new HashMap<>();
    private final Map<Position, Envelope> early = new HashMap<>();
    private long passedOn;

    InOrder(Consumer<Envelope> out) {
        this.out = out;
    }

    void add(Envelope event) {
        int end = reached.getOrDefault(event.run(), 0);
        if (event.seq() > end + 1) {
            early.putIfAbsent(Position.of(event), event);
        } else if (event.seq() == end + 1) {
            for (Envelope next = event; next != null; next = early.remove(new Position(event.run(), next.seq() + 1))) {
                out.accept(next);
                reached.put(event.run(), next.seq());
                passedOn++;
            }
        }
    }

    long passedOn() {
        return passedOn;
    }

    List<String> runsWithGaps() {
        return early.keySet().stream()
                .map(position -> position.run().toString())
                .distinct()
                .sorted()
                .toList();
    }
}
