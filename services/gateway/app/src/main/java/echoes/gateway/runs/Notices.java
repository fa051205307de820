package echoes.gateway.runs;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.CloudEvents;
import echoes.eventsourcing.kafka.ForkRecords;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** What this replica is waiting to hear on the notices topic. */
@Singleton
public final class Notices {
    private static final String RUN_SWITCHED = "CurrentRunChanged";

    private final KafkaLog log;
    private final Map<UUID, Consumer<Refusal>> attempts = new ConcurrentHashMap<>();
    private final List<Consumer<PlayerId>> switchListeners = new CopyOnWriteArrayList<>();

    private final Map<UUID, Consumer<String>> forks = new ConcurrentHashMap<>();
    private final List<Consumer<UUID>> revocationListeners = new CopyOnWriteArrayList<>();

    Notices(KafkaLog log) {
        this.log = log;
    }

    /** A refusal is matched to the one attempt that it answers, since the same action may succeed a moment later. */
    public void onRefusal(UUID attempt, Consumer<Refusal> listener) {
        attempts.put(attempt, listener);
    }

    /** The listener is told each service that has copied it. */
    public void onForkCopied(RunId fork, Consumer<String> listener) {
        forks.put(fork.value(), listener);
    }

    public void forget(UUID attemptOrFork) {
        attempts.remove(attemptOrFork);
        forks.remove(attemptOrFork);
    }

    public void onRevoked(Consumer<UUID> listener) {
        revocationListeners.add(listener);
    }

    /** It may be lost. Remembered tokens and open streams are checked again each minute in any case. */
    public void announceRevoked(UUID playerOrRun) {
        log.announce(Revocations.write(playerOrRun));
    }

    public void onRunSwitched(Consumer<PlayerId> listener) {
        switchListeners.add(listener);
    }

    /** Tells every replica, so that the player's streams follow. */
    public void announceRunSwitched(PlayerId player, RunId run) {
        Map<String, Object> attributes = CloudEvents.required(UUID.randomUUID().toString(), "gateway", RUN_SWITCHED);
        log.announce(WireFormat.write(
                Topics.NOTICES,
                player.toString(),
                attributes,
                "text/plain",
                run.toString().getBytes(UTF_8)));
    }

    void hear(ConsumerRecord<byte[], byte[]> notice) {
        if (WireFormat.typeOf(notice).equals(RUN_SWITCHED)) {
            PlayerId player = new PlayerId(UUID.fromString(WireFormat.keyOf(notice)));
            switchListeners.forEach(listener -> listener.accept(player));
        }
        Revocations.read(notice).ifPresent(id -> revocationListeners.forEach(listener -> listener.accept(id)));
        ForkRecords.readCopied(notice)
                .ifPresent(copied ->
                        forks.getOrDefault(copied.fork().value(), _ -> {}).accept(copied.service()));
        WireFormat.readRefusal(notice)
                .ifPresent(refused ->
                        attempts.getOrDefault(refused.attempt(), _ -> {}).accept(refused.refusal()));
    }
}
