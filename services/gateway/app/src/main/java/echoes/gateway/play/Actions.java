package echoes.gateway.play;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Phase;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.gateway.history.History;
import echoes.gateway.http.Caller;
import echoes.gateway.http.Problem;
import echoes.gateway.live.LiveRun;
import echoes.view.Step;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes actions, each exactly once however often it is sent. */
@Singleton
final class Actions {

    /** A long run has some 3,000 events. Free actions could add to it for ever, and every replay and fork would pay. */
    private static final int MOST_EVENTS = 20_000;

    private final Runs runs;

    private final History history;
    private final Dispatcher dispatcher;

    Actions(Runs runs, History history, Dispatcher dispatcher) {
        this.runs = runs;

        this.history = history;
        this.dispatcher = dispatcher;
    }

    /** No limit keeps a player from this. One that the rules would refuse does not count, since it could be sent for ever. */
    static boolean endsRun(@Nullable Step latest, Command command) {
        return (command instanceof Retire || command instanceof Abandon)
                && latest != null
                && latest.after().legalOffers().stream()
                        .anyMatch(offer -> offer.command().equals(command));
    }

    Answer take(Caller caller, ActionRequest request) {
        LiveRun live = runs.reaching(caller.player(), request.runId(), request.seq());
        return Watching.during(live, (seen, next) -> {
            Step latest = requireNonNull(seen);
            RunId run = latest.after().run();
            int seq = Objects.requireNonNullElse(request.seq(), latest.seq());
            if (seq > latest.seq()) {
                throw Problem.of(Refusal.staleState(seq));
            }
            if (seq < latest.seq()) {
                return new Answer(run, seq, recall(latest, seq, request));
            }
            if (latest.after().phase() == Phase.ENDED) {
                throw Problem.of(Phase.ENDED.refuse(request.wish().type()));
            }
            Command command = request.wish()
                    .in(latest.after())
                    .orElseThrow(() -> Problem.of(request.wish().whyNot(latest.after())));
            if (seq >= MOST_EVENTS && !endsRun(latest, command)) {
                throw new Problem(
                        400, "run_too_long", "A run can have " + MOST_EVENTS + " events. Retire or abandon it.");
            }
            return new Answer(
                    run,
                    seq,
                    dispatcher
                            .send(live, seq, latest.askedBy(), command, caller, next)
                            .orElse(null));
        });
    }

    /** The step that an earlier sending of this request made. */
    private Step recall(Step latest, int seq, ActionRequest request) {
        Stream<Step> candidates = latest.answered() <= seq
                ? Stream.of(latest)
                : history.steps(latest.after().run(), seq, latest.seq()).stream();
        return candidates
                .filter(step -> step.answered() == seq
                        && step.before() != null
                        && request.wish().in(step.before()).equals(Optional.of(step.command())))
                .findFirst()
                .orElseThrow(() -> Problem.of(Refusal.staleState(seq)));
    }
}
