package echoes.load;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Players who each do something over and over, on a virtual thread of their own, until this is closed. */
public final class VirtualUsers implements AutoCloseable {
    private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
    private final CompletableFuture<RuntimeException> failure = new CompletableFuture<>();
    private volatile boolean stopping;

    public VirtualUsers(List<ScriptedPlayer> players, Consumer<ScriptedPlayer> each) {
        players.forEach(player -> threads.execute(() -> {
            try {
                while (!stopping) {
                    each.accept(player);
                }
            } catch (RuntimeException stopped) {
                failure.complete(stopped);
            }
        }));
    }

    public static List<ScriptedPlayer> of(ScriptedPlayer.Setup setup, int players) {
        return IntStream.range(0, players)
                .mapToObj(number -> new ScriptedPlayer(setup, number))
                .toList();
    }

    /** Lets them play for that long. */
    public void play(Duration time) throws InterruptedException {
        long end = System.nanoTime() + time.toNanos();
        for (long left = time.toNanos(); left > 0; left = end - System.nanoTime()) {
            requireNoFailure();
            TimeUnit.NANOSECONDS.sleep(Math.min(left, Duration.ofMillis(200).toNanos()));
        }
    }

    public void requireNoFailure() {
        if (failure.isDone()) {
            throw new IllegalArgumentException(
                    "a bot could not play on: " + failure.join().getMessage(), failure.join());
        }
    }

    /** Stops them in the middle of their actions. */
    public void interrupt() {
        stopping = true;
        threads.shutdownNow();
    }

    /** Waits for the actions that are under way. */
    @Override
    public void close() {
        stopping = true;
        threads.close();
        requireNoFailure();
    }
}
