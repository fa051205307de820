package echoes.gateway.projections;

import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.PostgresJournal;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The handovers that this replica's projector has seen, and that no service has answered yet. */
@Singleton
public final class OpenHandovers {
    private record Handover(int seq, long seenNanos) {}

    private static final Duration STUCK_AFTER = Duration.ofSeconds(30);

    private final PostgresJournal journal;
    private final Map<RunId, Handover> open = Caffeine.newBuilder()
            .maximumSize(20_000)
            .executor(Runnable::run)
            .<RunId, Handover>build()
            .asMap();

    OpenHandovers(PostgresJournal journal) {
        this.journal = journal;
    }

    void see(List<EventEnvelope> events) {
        // Most handovers are answered within their batch, so only each run's last event matters.
        Map<RunId, EventEnvelope> latest = new HashMap<>();
        events.forEach(
                event -> latest.merge(event.run(), event, (one, other) -> one.seq() > other.seq() ? one : other));
        latest.forEach((run, event) -> open.compute(run, (_, known) -> {
            if (known != null && known.seq >= event.seq()) {
                return known;
            }
            return event.next() != null && event.next().isHandover()
                    ? new Handover(event.seq(), System.nanoTime())
                    : null;
        }));
    }

    /** Checks each old handover against the history, since another replica may have received its answer. */
    public int countStuck() {
        Map<RunId, Handover> old = new HashMap<>(open);
        old.values().removeIf(handover -> System.nanoTime() - handover.seenNanos < STUCK_AFTER.toNanos());
        List<Position> handovers = old.entrySet().stream()
                .map(each -> new Position(each.getKey(), each.getValue().seq))
                .toList();
        journal.runsPast(handovers).forEach(answered -> open.remove(answered, old.remove(answered)));
        return old.size();
    }
}
