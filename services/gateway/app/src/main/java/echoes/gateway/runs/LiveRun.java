package echoes.gateway.runs;

import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunCache;
import echoes.eventsourcing.RunId;
import echoes.gateway.allowances.Allowances;
import echoes.view.fold.Turn;
import echoes.view.fold.TurnFolder;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** A run that this replica is serving, kept up to date from the topic. */
public final class LiveRun {
    private static final Logger LOG = Logger.getLogger(LiveRun.class);
    private static final int MOST_UNFOLDED = 32_768;

    private final RunId id;
    private final TurnFolder turnFolder;
    private final List<Consumer<Turn>> watchers = new CopyOnWriteArrayList<>();
    private final Lock folding = new ReentrantLock();
    private final Queue<EventEnvelope> unfolded = new LinkedBlockingQueue<>(MOST_UNFOLDED);
    private @Nullable Turn latest;
    private volatile boolean hasGameData;
    private long bytes = RunCache.BYTES_AT_FIRST;
    private volatile long cost;

    /** Counts the events that could not be taken. The run is reloaded while this exceeds {@link #timesLoaded}. */
    private final AtomicInteger timesBehind = new AtomicInteger(1);

    private final AtomicInteger timesLoaded = new AtomicInteger();

    LiveRun(RunId id, Library library) {
        this.id = id;
        this.turnFolder = new TurnFolder(library, turn -> {
            latest = turn;
            watchers.forEach(watcher -> watcher.accept(turn));
        });
    }

    /**
     * Takes an event from the topic. It never blocks, since one thread brings the events of all runs. If the run is
     * locked, or may have to fetch its game data, a virtual thread or the next reader folds the event instead.
     */
    void add(EventEnvelope event) {
        if (!unfolded.offer(event)) {
            timesBehind.incrementAndGet();
        } else if (hasGameData && folding.tryLock()) {
            try {
                foldWaiting();
            } finally {
                folding.unlock();
            }
        } else {
            Thread.startVirtualThread(this::latest);
        }
    }

    /** Folds the stored history if events have been missed. Those that arrive early meanwhile wait in the {@link TurnFolder}. */
    void loadIfBehind(Supplier<List<EventEnvelope>> history) {
        int behind = timesBehind.get();
        if (behind > timesLoaded.get()) {
            List<EventEnvelope> events = history.get();
            locked(() -> {
                events.forEach(this::fold);
                return timesLoaded.accumulateAndGet(behind, Math::max);
            });
        }
    }

    /** Whether an event could not be folded, so that the run must be loaded again. */
    public boolean isBehind() {
        return timesBehind.get() > timesLoaded.get();
    }

    public RunId id() {
        return id;
    }

    /** An estimate of the memory that the run takes. */
    long bytes() {
        return locked(() -> bytes
                + (latest == null ? 0 : latest.after().logbook().shipsLog().bytes()));
    }

    /** Returns what the run's events count for in a daily allowance. */
    public long cost() {
        return cost;
    }

    /** Returns null until the run has asked for its first input. */
    public @Nullable Turn latest() {
        return locked(() -> latest);
    }

    /** Returns the latest turn. The watcher gets every one after it, and must not block. */
    public @Nullable Turn watch(Consumer<Turn> watcher) {
        return locked(() -> {
            watchers.add(watcher);
            return latest;
        });
    }

    /** Gives the work the latest turn and a future of the next one. No turn can be missed between the two. */
    public <T> T withNextTurn(BiFunction<@Nullable Turn, CompletableFuture<Turn>, T> work) {
        CompletableFuture<Turn> next = new CompletableFuture<>();
        Consumer<Turn> watcher = next::complete;
        try {
            return work.apply(watch(watcher), next);
        } finally {
            unwatch(watcher);
        }
    }

    public void unwatch(Consumer<Turn> watcher) {
        watchers.remove(watcher);
    }

    private <T extends @Nullable Object> T locked(Supplier<T> work) {
        folding.lock();
        try {
            foldWaiting();
            return work.get();
        } finally {
            folding.unlock();
        }
    }

    /** An event that cannot be folded is either garbage or too far past a gap. Reloading the history settles which. */
    private void foldWaiting() {
        for (EventEnvelope event = unfolded.poll(); event != null; event = unfolded.poll()) {
            try {
                fold(event);
            } catch (RuntimeException | Error unfit) {
                timesBehind.incrementAndGet();
                LOG.warnf("Passed over seq %d of run %s: %s", event.seq(), event.run(), unfit);
            }
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // Written under the lock.
    private void fold(EventEnvelope event) {
        if (event.seq() > turnFolder.seq()) {
            // The cost is added first, since the watchers read it as soon as they are told of the turn.
            cost += Allowances.costOf(event);
            turnFolder.add(event);
            bytes += RunCache.bytesAddedBy(event.body());
            hasGameData = turnFolder.seq() > 0;
        }
    }
}
