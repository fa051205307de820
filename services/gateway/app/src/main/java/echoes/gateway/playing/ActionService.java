package echoes.gateway.playing;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Phase;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.gateway.access.RunFinder;
import echoes.gateway.http.Caller;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.LiveRun;
import echoes.gateway.runs.RunHistory;
import echoes.view.fold.Turn;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes actions, each exactly once however often it is sent. */
@Singleton
final class ActionService {

    /** A long run has some 3,000 events. Without a limit, free actions could slow its replays and forks without end. */
    private static final int MOST_EVENTS = 20_000;

    private final RunFinder runs;

    private final RunHistory history;
    private final CommandDispatcher dispatcher;

    ActionService(RunFinder runs, RunHistory history, CommandDispatcher dispatcher) {
        this.runs = runs;

        this.history = history;
        this.dispatcher = dispatcher;
    }

    /** Whether the command legally ends the run, which exempts it from the limits. An illegal one could be sent for ever. */
    static boolean endsRun(@Nullable Turn latest, Command command) {
        return (command instanceof Retire || command instanceof Abandon)
                && latest != null
                && latest.after().legalOffers().stream()
                        .anyMatch(offer -> offer.command().equals(command));
    }

    CommandResult take(Caller caller, RequestedAction action) {
        LiveRun live = runs.foldedTo(caller.player(), action.runId(), action.seq());
        return live.withNextTurn((seen, next) -> {
            Turn latest = requireNonNull(seen);
            RunId run = latest.after().run();
            int seq = Objects.requireNonNullElse(action.seq(), latest.seq());
            if (seq > latest.seq()) {
                throw Problem.of(Refusal.staleState(seq));
            }
            if (seq < latest.seq()) {
                return new CommandResult(run, seq, earlierTurn(latest, seq, action));
            }
            if (latest.after().phase() == Phase.ENDED) {
                throw Problem.of(Phase.ENDED.refuse(action.type()));
            }
            Command command = action.in(latest.after()).orElseThrow(() -> Problem.of(action.whyNot(latest.after())));
            if (seq >= MOST_EVENTS && !endsRun(latest, command)) {
                throw new Problem(
                        400, "run_too_long", "A run can have " + MOST_EVENTS + " events. Retire or abandon it.");
            }
            Optional<Turn> turn = dispatcher.send(live, seq, latest.askedBy(), command, caller, next);
            if (turn.isEmpty()) {
                // This throws if the turn did end, but with an event that only a newer gateway can read.
                runs.caughtUp(run);
            }
            return new CommandResult(run, seq, turn.orElse(null));
        });
    }

    /** Returns the turn that this same request made when it was sent before. Any other action at that seq is refused. */
    private Turn earlierTurn(Turn latest, int seq, RequestedAction action) {
        Stream<Turn> candidates = latest.answered() <= seq
                ? Stream.of(latest)
                : history.turns(latest.after().run(), seq, latest.seq()).stream();
        return candidates
                .filter(turn -> turn.answered() == seq
                        && turn.before() != null
                        && action.in(turn.before()).equals(Optional.of(turn.command())))
                .findFirst()
                .orElseThrow(() -> Problem.of(Refusal.staleState(seq)));
    }
}
