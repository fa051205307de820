package echoes.gateway.playing;

import echoes.gateway.runs.LiveRun;
import echoes.view.fold.Turn;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Work that gets a run's latest turn and a future of the next, with no turn missed between the two. */
interface TurnWatcher<T> {
    T with(@Nullable Turn latest, CompletableFuture<Turn> next);

    static <T> T during(LiveRun run, TurnWatcher<T> work) {
        CompletableFuture<Turn> next = new CompletableFuture<>();
        Consumer<Turn> watcher = next::complete;
        try {
            return work.with(run.watch(watcher), next);
        } finally {
            run.unwatch(watcher);
        }
    }
}
