package echoes.gateway.runlist;

import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.PostgresJournal;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jboss.logging.Logger;

/** Picks out of the history the events that tell some runs' progress, in one query. */
@Singleton
final class ProgressReader {
    private static final Logger LOG = Logger.getLogger(ProgressReader.class);
    private final PostgresJournal journal;

    ProgressReader(PostgresJournal journal) {
        this.journal = journal;
    }

    /** A run whose events make no sense is left out, so that it cannot keep its owner from the others. */
    Map<RunId, RunProgress> of(List<RunId> runs) {
        Map<RunId, RunProgress> progress = new HashMap<>();
        journal.loadFirstAndLast(runs, names(RunProgress.OPENING_EVENTS), names(RunProgress.LATEST_EVENTS))
                .forEach((run, events) -> {
                    try {
                        progress.put(
                                run,
                                RunProgress.of(events.stream()
                                        .map(GameCatalogue.INSTANCE::decode)
                                        .toList()));
                    } catch (RuntimeException damage) {
                        LOG.errorf("Run %s cannot be described: %s", run, damage);
                    }
                });
        return progress;
    }

    private static List<String> names(List<Class<? extends Event>> types) {
        return types.stream().map(Class::getSimpleName).toList();
    }
}
