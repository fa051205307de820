package echoes.eventsourcing;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

final class MemoryJournal implements Journal {
    final List<EventEnvelope> rows = new ArrayList<>();
    int appends;
    int loads;
    final List<Integer> readAfter = new ArrayList<>();
    boolean losesNextAnswer;
    Set<RunId> forbidden = Set.of();

    @Override
    public Map<RunId, List<EventEnvelope>> load(Collection<RunId> runs) {
        loads++;
        return rows.stream().filter(row -> runs.contains(row.run())).collect(Collectors.groupingBy(EventEnvelope::run));
    }

    @Override
    public Map<Position, List<EventEnvelope>> decisionsAfter(Collection<Position> causes) {
        Function<EventEnvelope, Position> causeOf = row -> new Position(row.run(), row.cause());
        return rows.stream().filter(row -> causes.contains(causeOf.apply(row))).collect(Collectors.groupingBy(causeOf));
    }

    @Override
    public boolean append(List<EventEnvelope> events) {
        appends++;
        if (events.stream().anyMatch(event -> forbidden.contains(event.run()))) {
            throw new Rejected("The journal", new IllegalStateException("a constraint"));
        }
        Set<Position> taken = rows.stream().map(Position::of).collect(Collectors.toSet());
        if (!events.stream().map(Position::of).allMatch(taken::add)) {
            return false;
        }
        rows.addAll(events);
        if (losesNextAnswer) {
            losesNextAnswer = false;
            throw new Unavailable("The answer was lost", null);
        }
        return true;
    }

    List<String> texts() {
        return rows.stream().map(Toys::text).toList();
    }

    @Override
    public Map<RunId, EventSlice> after(Collection<Position> positions) {
        positions.forEach(position -> readAfter.add(position.seq()));
        return Journal.super.after(positions);
    }
}
