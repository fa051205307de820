package echoes.gateway.forks;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import echoes.contracts.PlayerId;
import echoes.contracts.Services;
import echoes.contracts.command.ForkPoint;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Fork;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.ForkRecords;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.eventsourcing.quarkus.SkipOnOutage;
import echoes.gateway.access.RunFinder;
import echoes.gateway.forks.PendingForks.PendingFork;
import echoes.gateway.runs.LiveRun;
import echoes.gateway.runs.Notices;
import echoes.gateway.runs.RunHistory;
import echoes.view.fold.Turn;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;

/**
 * Has every service copy its journal of a run's prefix, and only then publishes the copy. The fork is written down first
 * and each step can be repeated, so any gateway can finish what another has left.
 */
@Singleton
final class ForkCoordinator {
    private static final Logger LOG = Logger.getLogger(ForkCoordinator.class);
    private static final Duration COPIED_WITHIN = Duration.ofSeconds(10);

    private final PendingForks pending;
    private final RunHistory history;
    private final RunFinder runs;
    private final KafkaLog log;
    private final Notices notices;

    ForkCoordinator(PendingForks pending, RunHistory history, RunFinder runs, KafkaLog log, Notices notices) {
        this.pending = pending;
        this.history = history;
        this.runs = runs;
        this.log = log;
        this.notices = notices;
    }

    @Scheduled(every = "1s", concurrentExecution = SKIP)
    @SkipOnOutage
    void finishLeftovers() {
        for (Optional<PendingFork> fork = pending.claim(); fork.isPresent(); fork = pending.claim()) {
            LOG.infof("Taking up the unfinished fork %s", fork.get().run());
            finish(fork.get(), prefixOf(fork.get()));
        }
    }

    /** Returns the parent's events that the fork copies. */
    List<EventEnvelope> prefixOf(PendingFork fork) {
        return history.eventsOf(new RunId(fork.parent())).stream()
                .filter(event -> event.seq() <= fork.seq())
                .toList();
    }

    /** Copies and publishes the fork. Throws {@link Unavailable} if it is still pending and must be tried again. */
    void finish(PendingFork fork, List<EventEnvelope> prefix) {
        LiveRun run = runs.caughtUp(new RunId(fork.run()));
        Turn published = run.latest();
        if (prefix.isEmpty()) {
            LOG.warnf("The fork %s is given up, since its parent %s has expired", fork.run(), fork.parent());
        } else if (published == null || published.seq() < fork.seq()) {
            Fork copy = new Fork(
                    new RunId(fork.parent()),
                    fork.seq(),
                    prefix.getLast().linksAfter(),
                    opening(fork, prefix.getFirst()));
            copyInEveryService(copy);
            log.send(copy.copiesOf(prefix).stream()
                    .map(WireFormat::writeJournaled)
                    .toList());
        }
        pending.remove(fork);
    }

    private void copyInEveryService(Fork fork) {
        RunId id = fork.first().run();
        Set<String> waitingFor = ConcurrentHashMap.newKeySet();
        waitingFor.addAll(Services.DECIDING);
        CompletableFuture<Boolean> copied = new CompletableFuture<>();
        notices.onForkCopied(id, service -> {
            if (waitingFor.remove(service) && waitingFor.isEmpty()) {
                copied.complete(true);
            }
        });
        try {
            log.send(List.of(ForkRecords.write(fork)));
            Unavailable.await(
                    copied.orTimeout(COPIED_WITHIN.toSeconds(), TimeUnit.SECONDS),
                    "The fork is not ready yet, and will appear among your runs");
        } finally {
            notices.forget(id.value());
        }
    }

    private static EventEnvelope opening(PendingFork fork, EventEnvelope original) {
        RunStarted start = ((RunStarted) GameCatalogue.INSTANCE.decode(original))
                .forkedBy(new PlayerId(fork.player()), new ForkPoint(fork.parent(), fork.seq()));
        return GameCatalogue.INSTANCE.openingOfFork(original, new RunId(fork.run()), fork.begunAt(), start);
    }
}
