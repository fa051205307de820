package echoes.gateway.streams;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Runs tasks in order, once started, on a virtual thread that exists only while there are any. */
final class SerialExecutor implements Executor {
    private static final Logger LOG = Logger.getLogger(SerialExecutor.class);

    private final int mostWaiting;
    private final Runnable onLoss;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private final Object running = new Object();
    private boolean busy = true;
    private boolean stopped;

    /** @param onLoss is told when a task fails or finds no room; none is run after that */
    SerialExecutor(int mostWaiting, Runnable onLoss) {
        this.mostWaiting = mostWaiting;
        this.onLoss = onLoss;
    }

    /** Runs the tasks that have queued up so far, on the caller's thread. */
    void start() {
        drain();
    }

    @Override
    public synchronized void execute(Runnable task) {
        if (waiting.size() == mostWaiting) {
            lose();
        } else if (!stopped) {
            waiting.add(task);
            if (!busy) {
                busy = true;
                Thread.startVirtualThread(this::drain);
            }
        }
    }

    /** Waits for the tasks in hand, and takes no more. */
    void stop() {
        synchronized (running) {
            discard();
        }
    }

    private void drain() {
        synchronized (running) {
            try {
                for (Runnable task = next(); task != null; task = next()) {
                    task.run();
                }
            } catch (RuntimeException | Error failure) {
                LOG.error("A stream failed", failure);
                lose();
            }
        }
    }

    private synchronized @Nullable Runnable next() {
        busy = !waiting.isEmpty();
        return waiting.poll();
    }

    private void lose() {
        discard();
        onLoss.run();
    }

    private synchronized void discard() {
        stopped = true;
        waiting.clear();
    }
}
