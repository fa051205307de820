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

    /** Holds a run for as long as anything else does, so a request or a stream never has one that is no longer fed. */
    private final Cache<RunId, LiveRun> inUse =
            Caffeine.newBuilder().weakValues().executor(Runnable::run).build();

    private final RunCache<LiveRun> recent = new RunCache<>(RunCache.shareOfHeap());

    LiveRuns(Library library, RunHistory history) {
        this.library = library;
        this.history = history;
    }

    /** A run that is about to be started, and so has no history. */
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

    /** A finished run is at its largest, and is seldom looked at again. */
    void letGo(RunId id) {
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
