package echoes.gateway.live;

import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.RunCache;
import echoes.view.Chronicle;
import echoes.view.Step;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A run that this replica is serving, kept up to date from the topic. */
public final class LiveRun {
    private final Chronicle chronicle;
    private final List<Consumer<Step>> watchers = new CopyOnWriteArrayList<>();
    private @Nullable Step latest;
    private long bytes = RunCache.BYTES_AT_FIRST;

    /** The history is read whenever the first of these has passed the second. */
    private final AtomicInteger timesBehind = new AtomicInteger(1);

    private final AtomicInteger timesLoaded = new AtomicInteger();

    LiveRun(Library library) {
        this.chronicle = new Chronicle(library, step -> {
            latest = step;
            watchers.forEach(watcher -> watcher.accept(step));
        });
    }

    /** An event that cannot be taken may be garbage, or one too many behind a gap. The history will tell. */
    synchronized void add(Envelope event) {
        try {
            fold(event);
        } catch (RuntimeException unfit) {
            timesBehind.incrementAndGet();
            throw unfit;
        }
    }

    /** Events that the topic brings meanwhile wait in the chronicle, and follow these. */
    void loadIfBehind(Supplier<List<Envelope>> history) {
        int behind = timesBehind.get();
        if (behind > timesLoaded.get()) {
            load(history.get(), behind);
        }
    }

    private synchronized void load(List<Envelope> events, int behind) {
        events.forEach(this::fold);
        timesLoaded.accumulateAndGet(behind, Math::max);
    }

    private void fold(Envelope event) {
        if (event.seq() > chronicle.seq()) {
            chronicle.add(event);
            bytes += RunCache.bytesAddedBy(event.body());
        }
    }

    synchronized long bytes() {
        return bytes + (latest == null ? 0 : latest.after().logbook().shipsLog().bytes());
    }

    /** Unset until the run has asked for its first input. */
    public synchronized @Nullable Step latest() {
        return latest;
    }

    /** Returns the latest step. The watcher gets every one after it, and must not block. */
    public synchronized @Nullable Step watch(Consumer<Step> watcher) {
        watchers.add(watcher);
        return latest;
    }

    public void unwatch(Consumer<Step> watcher) {
        watchers.remove(watcher);
    }
}
