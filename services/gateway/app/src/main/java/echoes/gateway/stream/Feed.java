package echoes.gateway.stream;

import echoes.eventsourcing.RunId;
import echoes.gateway.live.LiveRun;
import echoes.gateway.live.Outcomes;
import echoes.view.Step;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** One run's outcomes on their way to one stream. Steps that come before the opening message wait behind it. */
final class Feed implements Consumer<Step> {
    private final LiveRun run;
    private final Outcomes outcomes;
    private final Outlet outlet;
    private final SerialExecutor writer;

    Feed(LiveRun run, Outcomes outcomes, Outlet outlet) {
        this.run = run;
        this.outcomes = outcomes;
        this.outlet = outlet;
        this.writer = new SerialExecutor(Outlet.MAX_UNSENT, outlet::end);
    }

    RunId run() {
        return run.id();
    }

    /** Sends the current state, with the steps that {@code missed} finds up to it, and then each outcome. */
    void open(Function<Step, List<Step>> missed) {
        Step latest = run.watch(this);
        if (latest != null) {
            outlet.send(latest.after(), outcomes.catchingUp(latest.after(), missed.apply(latest)));
        }
        writer.start();
    }

    /** Returns once nothing more will be sent, so that no outcome of this run follows the opening of the next. */
    void close() {
        run.unwatch(this);
        writer.stop();
    }

    /** The caller brings the events of all runs, so the outcome is composed and written elsewhere. */
    @Override
    public void accept(Step step) {
        writer.execute(() -> {
            if (!outlet.hasEnded()) {
                outlet.send(step.after(), outcomes.forStreams(step));
            }
        });
    }
}
