package echoes.gateway.streams;

import echoes.eventsourcing.RunId;
import echoes.gateway.runs.LiveRun;
import echoes.gateway.runs.OutcomeJson;
import echoes.view.fold.Turn;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Sends one run's outcomes to one stream. A turn that ends before the opening message is sent waits behind it. */
final class RunFeed implements Consumer<Turn> {
    private final LiveRun run;
    private final OutcomeJson outcomes;
    private final SseWriter sseWriter;
    private final SerialExecutor executor;

    RunFeed(LiveRun run, OutcomeJson outcomes, SseWriter sseWriter) {
        this.run = run;
        this.outcomes = outcomes;
        this.sseWriter = sseWriter;
        this.executor = new SerialExecutor(SseWriter.MAX_UNSENT, sseWriter::end);
    }

    boolean isBehind() {
        return run.isBehind();
    }

    RunId run() {
        return run.id();
    }

    /** Sends the current state, with the turns that {@code missed} finds up to it, and then each outcome. */
    void open(Function<Turn, List<Turn>> missed) {
        Turn latest = run.watch(this);
        if (latest != null) {
            sseWriter.send(latest.after(), outcomes.catchingUp(latest.after(), missed.apply(latest)));
        }
        executor.start();
    }

    /** Returns once nothing more will be sent, so that no outcome of this run follows the opening of the next. */
    void close() {
        run.unwatch(this);
        executor.stop();
    }

    /** The calling thread follows the topic for all runs and must not wait, so another composes and writes the outcome. */
    @Override
    public void accept(Turn turn) {
        executor.execute(() -> {
            if (!sseWriter.hasEnded()) {
                sseWriter.send(turn.after(), outcomes.forStreams(turn));
            }
        });
    }
}
