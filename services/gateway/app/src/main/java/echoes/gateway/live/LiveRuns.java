package echoes.gateway.live;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.RunId;
import echoes.gateway.history.History;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runs that this replica is serving. */
@Singleton
public final class LiveRuns {
    private static final int RECENT_RUNS = 20_000;

    private final Library library;
    private final History history;

    /** Holds a run for as long as anything else does, so a request or a stream never has one that is no longer fed. */
    private final Cache<RunId, LiveRun> inUse =
            Caffeine.newBuilder().weakValues().build();

    private final Cache<RunId, LiveRun> recent = Caffeine.newBuilder()
            .maximumSize(RECENT_RUNS)
            .expireAfterAccess(Duration.ofMinutes(10))
            .build();

    LiveRuns(Library library, History history) {
        this.library = library;
        this.history = history;
    }

    /** A run that is about to be started, and so has no history. */
    public LiveRun create(RunId id) {
        LiveRun run = register(id);
        run.load(List.of());
        recent.put(id, run);
        return run;
    }

    /** It is registered before its history is read, so every event comes one way or the other. */
    public LiveRun get(RunId id) {
        LiveRun run = recent.getIfPresent(id);
        if (run == null) {
            run = register(id);
            if (!run.isLoaded()) {
                run.load(history.eventsOf(id));
            }
            if (run.latest() != null) {
                recent.put(id, run);
            }
        }
        return run;
    }

    @Nullable
    LiveRun served(RunId id) {
        return inUse.getIfPresent(id);
    }

    void forget(RunId id) {
        inUse.invalidate(id);
        recent.invalidate(id);
    }

    private LiveRun register(RunId id) {
        return requireNonNull(inUse.get(id, _ -> new LiveRun(library)));
    }
}
