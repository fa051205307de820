package echoes.gateway.together;

import echoes.contracts.PlayerId;
import echoes.contracts.Services;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.ForkPoint;
import echoes.contracts.command.Origin;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.Fork;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Forks;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Wire;
import echoes.gateway.history.History;
import echoes.gateway.live.LiveRuns;
import echoes.gateway.live.Notices;
import echoes.view.Step;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;

/** Has every service copy its journal of a run's prefix, and only then publishes the copy. */
@Singleton
final class Forking {
    private static final Duration ANSWER_WITHIN = Duration.ofSeconds(15);
    private static final Duration FINISH_WITHIN = Duration.ofMinutes(10);

    private final History history;
    private final LiveRuns live;
    private final KafkaLog log;
    private final Notices notices;

    Forking(History history, LiveRuns live, KafkaLog log, Notices notices) {
        this.history = history;
        this.live = live;
        this.log = log;
        this.notices = notices;
    }

    RunId fork(Step turn, PlayerId player) {
        RunId id = new RunId(UUID.randomUUID());
        List<Envelope> prefix = history.eventsOf(turn.after().run()).subList(0, turn.seq());
        Fork fork = new Fork(
                turn.after().run(),
                turn.seq(),
                prefix.getLast().linksAfter(),
                opening(id, prefix.getFirst(), turn, player));
        Set<String> waitingFor = ConcurrentHashMap.newKeySet();
        waitingFor.addAll(Services.DECIDING);
        CompletableFuture<Boolean> copied = new CompletableFuture<>();
        notices.onForkCopied(id, service -> {
            if (waitingFor.remove(service) && waitingFor.isEmpty()) {
                copied.complete(true);
            }
        });
        // A service that is away copies on its return. The fork is then published, though its request has given up.
        CompletableFuture<Boolean> published = copied.orTimeout(FINISH_WITHIN.toSeconds(), TimeUnit.SECONDS)
                .whenComplete((_, _) -> notices.forget(id.value()))
                .thenApplyAsync(
                        done -> {
                            live.create(id);
                            log.send(fork.copiesOf(prefix).stream()
                                    .map(Wire::writeJournaled)
                                    .toList());
                            return done;
                        },
                        Thread::startVirtualThread);
        log.send(List.of(Forks.write(fork)));
        Unavailable.await(
                published.copy().orTimeout(ANSWER_WITHIN.toSeconds(), TimeUnit.SECONDS),
                "The fork is not ready; it will appear among your runs if it succeeds");
        return id;
    }

    /** The same world, begun now by another hand. Its seed is known, so it counts as chosen. */
    private static Envelope opening(RunId id, Envelope original, Step turn, PlayerId player) {
        RunStarted was = turn.after().sailor().run();
        ForkPoint parent = new ForkPoint(original.run().value(), turn.seq());
        StartRun command =
                new StartRun(player, Origin.FORK, was.seed(), true, was.ship(), was.townPreset(), null, parent);
        RunStarted start = new RunStarted(
                player,
                Origin.FORK,
                was.seed(),
                true,
                was.ship(),
                was.townPreset(),
                null,
                was.settings(),
                was.gamedata(),
                parent);
        return original.rewritten(
                id,
                Instant.ofEpochMilli(System.currentTimeMillis()),
                GameCatalogue.INSTANCE.encodeCommand(command),
                GameCatalogue.INSTANCE.encode(start));
    }
}
