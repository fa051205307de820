package echoes.chaos;

import echoes.contracts.Services;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.MergedJournals;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Compares what the bots were told with the commands in the journals, once no action is under way. */
final class Audit {
    /** Acknowledged, and not in the journals. */
    final List<String> lost = new ArrayList<>();

    /** In the journals more often than it was acknowledged. */
    final List<String> doubled = new ArrayList<>();

    static Audit of(Map<RunId, List<AnswerLog.Entry>> acknowledged, MergedJournals journals) {
        Set<RunId> runs = new HashSet<>(acknowledged.keySet());
        runs.addAll(journals.extents(Services.PLAYER).keySet());
        Audit audit = new Audit();
        runs.forEach(
                run -> audit.compare(run, acknowledged.getOrDefault(run, List.of()), commandsIn(journals.read(run))));
        return audit;
    }

    void compare(RunId run, List<AnswerLog.Entry> acknowledged, List<AnswerLog.Entry> journaled) {
        Map<AnswerLog.Entry, Integer> surplus = new HashMap<>();
        journaled.forEach(entry -> surplus.merge(entry, 1, Integer::sum));
        acknowledged.forEach(entry -> surplus.merge(entry, -1, Integer::sum));
        surplus.forEach((entry, more) -> {
            if (more != 0) {
                (more < 0 ? lost : doubled)
                        .add("run " + run + ", seq " + entry.seq() + ": "
                                + Objects.toString(entry.command(), "its start"));
            }
        });
    }

    private static List<AnswerLog.Entry> commandsIn(List<EventEnvelope> run) {
        List<AnswerLog.Entry> entries = new ArrayList<>();
        for (EventEnvelope event : run) {
            if (event.command() != null) {
                entries.add(new AnswerLog.Entry(
                        event.cause(),
                        event.cause() == 0 ? null : GameCatalogue.INSTANCE.decodeCommand(event.command())));
            }
        }
        return entries;
    }
}
