package echoes.gateway.stream;

import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.RunId;
import echoes.gateway.live.LiveRun;
import echoes.gateway.live.Outcomes;
import echoes.view.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One run's outcomes on their way to one stream. Steps that come before the opening message wait behind it. */
final class Feed implements Consumer<Step> {
    private final RunId id;
    private final LiveRun run;
    private final Outcomes outcomes;
    private final Outlet outlet;
    private @Nullable List<Step> heldBack = new ArrayList<>();

    Feed(RunId id, LiveRun run, Outcomes outcomes, Outlet outlet) {
        this.id = id;
        this.run = run;
        this.outcomes = outcomes;
        this.outlet = outlet;
    }

    boolean isOwnedBy(UUID player) {
        Step latest = run.latest();
        return latest != null && latest.after().player().value().equals(player);
    }

    RunId run() {
        return id;
    }

    /** Sends the current state, with the steps that {@code missed} finds up to it, and then each outcome. */
    void open(Function<Step, List<Step>> missed) {
        Step latest = run.watch(this);
        if (latest != null) {
            outlet.send(latest.after(), outcomes.catchingUp(latest.after(), missed.apply(latest)));
        }
        synchronized (this) {
            List<Step> waiting = requireNonNull(heldBack);
            heldBack = null;
            waiting.forEach(this);
        }
    }

    void close() {
        run.unwatch(this);
    }

    @Override
    public synchronized void accept(Step step) {
        if (heldBack != null) {
            heldBack.add(step);
        } else if (!outlet.hasEnded()) {
            outlet.send(step.after(), outcomes.forStreams(step));
        }
    }
}
