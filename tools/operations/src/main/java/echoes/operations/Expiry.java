package echoes.operations;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.postgres.SqlSession;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Gatherers;

/**
 * Deletes guests' runs that have had no event for some days. Kafka cannot delete one key, and a run left there would
 * come back with the next replay, so the event topic is made anew from the runs that are kept.
 */
public record Expiry(Republish republish, int idleDays) {
    private static final int RUNS_AT_ONCE = 1000;

    public long count() {
        return idle().size();
    }

    private List<RunId> idle() {
        Installation installation = republish.installation();
        Instant limit = Instant.now().minus(Duration.ofDays(idleDays));
        return installation.projections().privateRunsOfGuests().stream()
                .gather(Gatherers.windowFixed(RUNS_AT_ONCE))
                .flatMap(runs -> installation.journals.lastEvents(runs).stream())
                .filter(last -> last.time().isBefore(limit))
                .map(EventEnvelope::run)
                .toList();
    }

    /** Returns the number of runs deleted. With none to delete, play is not interrupted. */
    public long run() throws InterruptedException {
        if (count() == 0) {
            return 0;
        }
        SqlSession sql = republish.installation().sql;
        AtomicLong expired = new AtomicLong();
        republish.replacing(
                List.of(Topics.EVENTS),
                () -> sql.inTransaction(() -> {
                    // Chosen again, since a player may have come back before the halt.
                    List<RunId> idle = idle();
                    expired.set(idle.size());
                    republish.installation().journals.delete(idle);
                    republish.installation().projections().delete(idle);
                }));
        return expired.get();
    }
}
