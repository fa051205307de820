package echoes.gateway.play;

import echoes.gateway.live.LiveRun;
import echoes.view.Step;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Work that is given a run's latest step, and the one that will follow it. */
interface Watching<T> {
    T with(@Nullable Step latest, CompletableFuture<Step> next);

    static <T> T during(LiveRun run, Watching<T> work) {
        CompletableFuture<Step> next = new CompletableFuture<>();
        Consumer<Step> watcher = next::complete;
        try {
            return work.with(run.watch(watcher), next);
        } finally {
            run.unwatch(watcher);
        }
    }
}
