package echoes.gateway.play;

import static java.util.Objects.requireNonNull;

import echoes.contracts.PlayerId;
import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Phase;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.gateway.history.History;
import echoes.gateway.http.Problem;
import echoes.gateway.live.LiveRun;
import echoes.gateway.live.LiveRuns;
import echoes.view.Step;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Starts runs and takes actions, each exactly once however often it is sent. */
@Singleton
final class Actions {
    /** The step is unset if it is still being decided. */
    record Answer(RunId run, int answered, @Nullable Step step) {}

    /** A long run has some 3,000 events. Free actions could add to it for ever, and every replay and fork would pay. */
    private static final int MOST_EVENTS = 20_000;

    private final Runs runs;
    private final LiveRuns live;
    private final History history;
    private final Dispatcher dispatcher;

    Actions(Runs runs, LiveRuns live, History history, Dispatcher dispatcher) {
        this.runs = runs;
        this.live = live;
        this.history = history;
        this.dispatcher = dispatcher;
    }

    Answer start(StartRun command, String traceparent) {
        RunId id = new RunId(UUID.randomUUID());
        return start(id, live.create(id), command, traceparent);
    }

    /** A run whose id is settled ahead, and which may have been started before. */
    Answer startOnce(RunId id, StartRun command, String traceparent) {
        LiveRun run = runs.caughtUp(id);
        if (run.latest() != null) {
            throw new Problem(409, "already_tried", "You have had today's try, as run " + id + ".");
        }
        return start(id, run, command, traceparent);
    }

    private Answer start(RunId id, LiveRun run, StartRun command, String traceparent) {
        Optional<Step> step = watching(
                run,
                (seen, next) -> seen == null
                        ? dispatcher.send(id, 0, Services.PLAYER, command, traceparent, next)
                        : Optional.of(seen));
        runs.makeCurrent(command.player(), id);
        return new Answer(id, 0, step.orElse(null));
    }

    Answer take(PlayerId player, ActionRequest request, String traceparent) {
        return watching(runs.reaching(player, request.runId(), request.seq()), (seen, next) -> {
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
            if (seq >= MOST_EVENTS && !(command instanceof Retire || command instanceof Abandon)) {
                throw new Problem(
                        400, "run_too_long", "A run can have " + MOST_EVENTS + " events. Retire or abandon it.");
            }
            return new Answer(
                    run,
                    seq,
                    dispatcher
                            .send(run, seq, latest.askedBy(), command, traceparent, next)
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

    private interface Watching<T> {
        T with(@Nullable Step latest, CompletableFuture<Step> next);
    }

    private static <T> T watching(LiveRun run, Watching<T> work) {
        CompletableFuture<Step> next = new CompletableFuture<>();
        Consumer<Step> watcher = next::complete;
        try {
            return work.with(run.watch(watcher), next);
        } finally {
            run.unwatch(watcher);
        }
    }
}
