package echoes.gateway.live;

import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.Envelope;
import echoes.view.Chronicle;
import echoes.view.Step;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A run that this replica is serving, kept up to date from the topic. */
public final class LiveRun {
    private final Chronicle chronicle;
    private final List<Consumer<Step>> watchers = new CopyOnWriteArrayList<>();
    private volatile boolean loaded;
    private @Nullable Step latest;

    LiveRun(Library library) {
        this.chronicle = new Chronicle(library, step -> {
            latest = step;
            watchers.forEach(watcher -> watcher.accept(step));
        });
    }

    synchronized void add(Envelope event) {
        chronicle.add(event);
    }

    boolean isLoaded() {
        return loaded;
    }

    /** Events that the topic has brought meanwhile are waiting in the chronicle, and follow these. */
    synchronized void load(List<Envelope> history) {
        history.forEach(chronicle::add);
        loaded = true;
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
