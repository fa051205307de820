package echoes.gateway.play;

import echoes.contracts.Services;
import echoes.contracts.command.Command.StartRun;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.gateway.history.History;
import echoes.gateway.http.Caller;
import echoes.gateway.http.Problem;
import echoes.gateway.live.LiveRun;
import echoes.gateway.live.LiveRuns;
import echoes.view.Step;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Starts runs. */
@Singleton
final class Starts {
    private final Runs runs;
    private final LiveRuns live;
    private final History history;
    private final Dispatcher dispatcher;

    Starts(Runs runs, LiveRuns live, History history, Dispatcher dispatcher) {
        this.runs = runs;
        this.live = live;
        this.history = history;
        this.dispatcher = dispatcher;
    }

    Answer afresh(StartRun command, Caller caller) {
        return start(live.create(new RunId(UUID.randomUUID())), command, caller);
    }

    /** The daily voyage, whose id is settled ahead. */
    Answer daily(RunId id, StartRun command, Caller caller) {
        LiveRun run = runs.caughtUp(id);
        if (run.latest() != null) {
            throw new Problem(409, "already_tried", "You have had today's try, as run " + id + ".");
        }
        return start(run, command, caller);
    }

    Answer once(UUID request, StartRun command, Caller caller) {
        RunId id = Runs.idFor(command.player(), request.toString());
        LiveRun run = runs.caughtUp(id);
        Step latest = run.latest();
        if (latest == null) {
            return new Answer(id, 0, opening(startUnlessBeaten(run, command, caller), command));
        }
        Step first = opening(latest, command);
        if (latest.before() == null) {
            // The gateway that started it may not have lived to do this.
            runs.makeCurrent(command.player(), id);
        }
        return new Answer(id, 0, first);
    }

    /** The first step of a run, if it is the run that was asked for. */
    private @Nullable Step opening(@Nullable Step step, StartRun command) {
        Step first = step == null || step.before() == null
                ? step
                : history.steps(step.after().run(), 0, step.seq()).getFirst();
        if (first != null && !asksTheSame(command, (StartRun) first.command())) {
            throw new Problem(
                    409,
                    "request_id_used",
                    "That request_id has started run " + first.after().run() + ", with other choices.");
        }
        return first;
    }

    private @Nullable Step startUnlessBeaten(LiveRun run, StartRun command, Caller caller) {
        try {
            return start(run, command, caller).step();
        } catch (Problem refused) {
            if (!refused.is(Refusal.STALE_STATE)) {
                throw refused;
            }
            // An earlier sending came first, with the seed that the server chose then.
            runs.makeCurrent(command.player(), run.id());
            return null;
        }
    }

    private static boolean asksTheSame(StartRun now, StartRun then) {
        return then.equals(new StartRun(
                now.player(),
                now.origin(),
                now.seedChosen() ? now.seed() : then.seed(),
                now.seedChosen(),
                now.ship(),
                now.townPreset(),
                now.daily()));
    }

    private Answer start(LiveRun run, StartRun command, Caller caller) {
        Optional<Step> step = Watching.during(
                run,
                (seen, next) -> seen == null
                        ? dispatcher.send(run, 0, Services.PLAYER, command, caller, next)
                        : Optional.of(seen));
        runs.makeCurrent(command.player(), run.id());
        return new Answer(run.id(), 0, step.orElse(null));
    }
}
