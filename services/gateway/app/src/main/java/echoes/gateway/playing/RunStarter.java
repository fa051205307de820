package echoes.gateway.playing;

import echoes.contracts.Services;
import echoes.contracts.command.Command.StartRun;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.gateway.access.RunFinder;
import echoes.gateway.http.Caller;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.LiveRun;
import echoes.gateway.runs.LiveRuns;
import echoes.gateway.runs.RunHistory;
import echoes.view.fold.Turn;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Starts runs. */
@Singleton
final class RunStarter {
    private final RunFinder runs;
    private final LiveRuns live;
    private final RunHistory history;
    private final CommandDispatcher dispatcher;

    RunStarter(RunFinder runs, LiveRuns live, RunHistory history, CommandDispatcher dispatcher) {
        this.runs = runs;
        this.live = live;
        this.history = history;
        this.dispatcher = dispatcher;
    }

    CommandResult withRandomId(StartRun command, Caller caller) {
        return start(live.create(new RunId(UUID.randomUUID())), command, caller);
    }

    /** Starts the daily voyage. Its run id was stored with the player's try, so a second request finds the same run. */
    CommandResult daily(RunId id, StartRun command, Caller caller) {
        LiveRun run = runs.caughtUp(id);
        if (run.latest() != null) {
            throw new Problem(409, "already_tried", "You have had today's try, as run " + id + ".");
        }
        return start(run, command, caller);
    }

    CommandResult once(UUID request, StartRun command, Caller caller) {
        RunId id = RunFinder.idFor(command.player(), request.toString());
        LiveRun run = runs.caughtUp(id);
        Turn latest = run.latest();
        if (latest == null) {
            return new CommandResult(id, 0, firstTurn(startUnlessStarted(run, command, caller), command));
        }
        Turn first = firstTurn(latest, command);
        if (latest.before() == null) {
            // The gateway that started the run may have died before making it current.
            runs.makeCurrent(command.player(), id);
        }
        return new CommandResult(id, 0, first);
    }

    /** Returns the first turn of that turn's run. Throws if the run was started with other choices than this command's. */
    private @Nullable Turn firstTurn(@Nullable Turn turn, StartRun command) {
        Turn first = turn == null || turn.before() == null
                ? turn
                : history.turns(turn.after().run(), 0, turn.seq()).getFirst();
        if (first != null && !asksTheSame(command, (StartRun) first.command())) {
            throw new Problem(
                    409,
                    "request_id_used",
                    "That request_id has started run " + first.after().run() + ", with other choices.");
        }
        return first;
    }

    private @Nullable Turn startUnlessStarted(LiveRun run, StartRun command, Caller caller) {
        try {
            return start(run, command, caller).turn();
        } catch (Problem refused) {
            if (!refused.is(Refusal.STALE_STATE)) {
                throw refused;
            }
            // An earlier copy of this request has started the run, with a different random seed.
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

    private CommandResult start(LiveRun run, StartRun command, Caller caller) {
        Optional<Turn> turn = run.withNextTurn((seen, next) ->
                seen == null ? dispatcher.send(run, 0, Services.PLAYER, command, caller, next) : Optional.of(seen));
        runs.makeCurrent(command.player(), run.id());
        return new CommandResult(run.id(), 0, turn.orElse(null));
    }
}
