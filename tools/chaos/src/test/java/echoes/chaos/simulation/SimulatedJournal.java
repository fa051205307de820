package echoes.chaos.simulation;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Journal;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A journal in PostgreSQL. Each statement is all or nothing, and its answer may never come. */
final class SimulatedJournal implements Journal {
    private final Map<RunId, NavigableMap<Integer, EventEnvelope>> rows = new HashMap<>();
    private final FaultSchedule fate;
    private final Bug bug;

    SimulatedJournal(FaultSchedule fate, Bug bug) {
        this.fate = fate;
        this.bug = bug;
    }

    NavigableMap<Integer, EventEnvelope> of(RunId run) {
        return rows.computeIfAbsent(run, _ -> new TreeMap<>());
    }

    @Override
    public Map<RunId, List<EventEnvelope>> load(Collection<RunId> runs) {
        Map<RunId, List<EventEnvelope>> found = new HashMap<>();
        runs.stream().filter(run -> !of(run).isEmpty()).forEach(run -> found.put(run, List.copyOf(of(run).values())));
        fate.between();
        return found;
    }

    @Override
    public Map<Position, List<EventEnvelope>> decisionsAfter(Collection<Position> causes) {
        fate.between();
        return causes.stream()
                .filter(_ -> bug != Bug.REPEAT_NOT_PUBLISHED)
                .collect(Collectors.toMap(
                        cause -> cause,
                        cause -> of(cause.run()).values().stream()
                                .filter(row -> row.cause() == cause.seq())
                                .toList()));
    }

    @Override
    public boolean append(List<EventEnvelope> events) {
        fate.between();
        if (bug != Bug.NO_FENCING
                && events.stream().anyMatch(event -> of(event.run()).containsKey(event.seq()))) {
            fate.faults.merge("stale writer", 1, Integer::sum);
            return false;
        }
        storeCopies(events);
        return true;
    }

    void storeCopies(List<EventEnvelope> events) {
        events.forEach(event -> of(event.run()).putIfAbsent(event.seq(), event));
        fate.between();
    }
}
