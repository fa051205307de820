package echoes.gateway.runs;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.RunCache;
import echoes.eventsourcing.RunId;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The runs that this replica is serving. */
@Singleton
public final class LiveRuns {
    private final Library library;
    private final RunHistory history;

    /** Weak values keep a run here while a request or a stream uses it, so the topic goes on feeding that very instance. */
    private final Cache<RunId, LiveRun> inUse =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

    private final RunCache<LiveRun> recent = new RunCache<>(RunCache.shareOfHeap());

    LiveRuns(Library library, RunHistory history) {
        this.library = library;
        this.history = history;
    }

    /** Registers a run that is about to be started, and so has no history to load. */
    public LiveRun create(RunId id) {
        LiveRun run = register(id);
        run.loadIfBehind(List::of);
        recent.put(id, run, run.bytes());
        return run;
    }

    /** The run is registered before its history is read, so each event arrives either from the history or from the topic. */
    public LiveRun get(RunId id) {
        LiveRun run = register(id);
        run.loadIfBehind(() -> history.eventsOf(id));
        if (run.latest() != null) {
            recent.put(id, run, run.bytes());
        }
        return run;
    }

    /** Drops a finished run from the cache, since it is at its largest and is seldom looked at again. */
    void evict(RunId id) {
        recent.remove(id);
    }

    @Nullable
    LiveRun served(RunId id) {
        return inUse.getIfPresent(id);
    }

    private LiveRun register(RunId id) {
        return requireNonNull(inUse.get(id, _ -> new LiveRun(id, library)));
    }
}
