package echoes.projections;

import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.EventEnvelope;
import echoes.view.fold.RunDigest;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A run as a projection reads it. Decoding is most of a rebuild's work, so an event is decoded only when it is asked for. */
public final class ProjectedRun {
    private final List<EventEnvelope> history;
    private @Nullable RunDigest digest;

    /** @param history the run's events from its first, with no gap. Those of mapgen may lack their bodies. */
    public ProjectedRun(List<EventEnvelope> history) {
        this.history = history;
    }

    public UUID id() {
        return history.getFirst().run().value();
    }

    public RunStarted start() {
        return (RunStarted) GameCatalogue.INSTANCE.decode(history.getFirst());
    }

    public Instant startedAt() {
        return history.getFirst().time();
    }

    /** The run as it was after its first event. */
    public ProjectedRun atStart() {
        return new ProjectedRun(history.subList(0, 1));
    }

    public <E extends Event> List<E> events(Class<E> type) {
        return history.stream()
                .filter(event -> event.type().equals(type.getSimpleName()))
                .map(event -> type.cast(GameCatalogue.INSTANCE.decode(event)))
                .toList();
    }

    /** Empty until the run has ended. It is worked out once for all the projections. */
    public Optional<RunDigest> digest() {
        if (digest == null && !events(RunEnded.class).isEmpty()) {
            digest = RunDigest.of(history).orElseThrow();
        }
        return Optional.ofNullable(digest);
    }
}
