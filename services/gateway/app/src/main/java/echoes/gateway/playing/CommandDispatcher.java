package echoes.gateway.playing;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Command;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.eventsourcing.quarkus.LogContext;
import echoes.eventsourcing.quarkus.Meters;
import echoes.eventsourcing.quarkus.Tracing;
import echoes.gateway.allowances.Allowances;
import echoes.gateway.http.Caller;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.LiveRun;
import echoes.gateway.runs.Notices;
import echoes.view.fold.Turn;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.StatusCode;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.kafka.clients.producer.Producer;
import org.jboss.logging.Logger;

/** Sends a command to the service that asked for it, and waits until the run asks for input again. */
@Singleton
final class CommandDispatcher {
    private static final Logger LOG = Logger.getLogger(CommandDispatcher.class);
    private static final Duration ANSWER_WITHIN = Duration.ofSeconds(5);

    private final Producer<byte[], byte[]> producer;
    private final Notices notices;

    private final Tracing tracing;
    private final Timer actions;
    private final Allowances allowances;
    private final Clock clock;

    CommandDispatcher(
            Producer<byte[], byte[]> producer,
            Notices notices,
            Tracing tracing,
            MeterRegistry metrics,
            Allowances allowances,
            Clock clock) {
        this.allowances = allowances;
        this.clock = clock;
        this.tracing = tracing;
        this.actions = Meters.latency(metrics, "echoes.action");
        this.producer = producer;
        this.notices = notices;
    }

    /**
     * The turn that the command made, or none if Kafka has the command and the turn has not ended in time.
     *
     * @param next completes with the turn that follows {@code seq}, whoever's command made it
     */
    Optional<Turn> send(
            LiveRun live, int seq, String target, Command command, Caller caller, CompletableFuture<Turn> next) {
        if (!ActionService.endsRun(live.latest(), command)) {
            allowances.require(caller, 1);
        }
        RunId run = live.id();
        long costBefore = live.cost();

        long start = System.nanoTime();
        Span span = tracing.begin(command.getClass().getSimpleName(), run, caller.traceparent());
        CommandEnvelope envelope = new CommandEnvelope(
                UUID.randomUUID(),
                run,
                seq,
                target,
                clock.instant(),
                Tracing.traceparentOf(span),
                GameCatalogue.INSTANCE.encodeCommand(command));
        try {
            notices.onRefusal(envelope.id(), refusal -> next.completeExceptionally(Problem.of(refusal)));
            CompletableFuture<Boolean> sent = publish(envelope);
            var _ = sent.exceptionally(
                    failure -> next.completeExceptionally(new Unavailable("Kafka did not take the command", failure)));
            Optional<Turn> answer = await(sent, next);
            if (answer.isEmpty()) {
                span.setStatus(StatusCode.ERROR, "The turn is not back");
                LogContext.about(
                        envelope, () -> LOG.warnf("The turn is not back after %d s", ANSWER_WITHIN.toSeconds()));
            }
            return answer.map(turn -> madeBy(command, turn));
        } finally {
            // A refused command costs 1, since Kafka stores it too.
            allowances.charge(caller, Math.max(1, live.cost() - costBefore));
            span.end();
            actions.record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
            notices.forget(envelope.id());
        }
    }

    /** Returns a future that succeeds once Kafka has acknowledged the command. */
    private CompletableFuture<Boolean> publish(CommandEnvelope command) {
        CompletableFuture<Boolean> sent = new CompletableFuture<>();
        try {
            var _ = producer.send(WireFormat.write(command, "gateway"), (_, failure) -> {
                var _ = failure == null ? sent.complete(true) : sent.completeExceptionally(failure);
            });
        } catch (RuntimeException failure) {
            sent.completeExceptionally(failure);
        }
        return sent;
    }

    /** Refuses the request if a rival command made the turn. An equal command counts as a repeat of this request. */
    private static Turn madeBy(Command command, Turn turn) {
        if (!turn.command().equals(command)) {
            throw Problem.of(Refusal.staleState(turn.answered()));
        }
        return turn;
    }

    private static Optional<Turn> await(Future<Boolean> sent, CompletableFuture<Turn> next) {
        try {
            return Optional.of(next.get(ANSWER_WITHIN.toMillis(), TimeUnit.MILLISECONDS));
        } catch (ExecutionException refused) {
            throw (RuntimeException) requireNonNull(refused.getCause());
        } catch (TimeoutException late) {
            if (sent.state() != Future.State.SUCCESS) {
                throw new Unavailable("Kafka has not confirmed the command", late);
            }
            return Optional.empty();
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
            throw new Unavailable("This gateway is stopping", stopping);
        }
    }
}
