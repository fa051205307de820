package echoes.gateway.runs;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.CloudEvents;
import echoes.eventsourcing.kafka.ForkRecords;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import io.quarkus.runtime.StartupEvent;
import io.smallrye.common.annotation.NonBlocking;
import io.smallrye.reactive.messaging.kafka.KafkaClientService;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.eclipse.microprofile.reactive.messaging.Channel;
import org.eclipse.microprofile.reactive.messaging.Emitter;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.eclipse.microprofile.reactive.messaging.OnOverflow;
import org.jboss.logging.Logger;

/** Sends notices to all gateway replicas, and passes those that arrive to whoever is listening for them. */
@Singleton
public final class Notices {
    private static final Logger LOG = Logger.getLogger(Notices.class);
    private static final String RUN_SWITCHED = "CurrentRunChanged";
    private static final String ACCESS_REVOKED = "AccessRevoked";

    /** The emitter is looked up at each use, since the warm-up may create this bean before the channels are connected. */
    private final Instance<Emitter<ProducerRecord<byte[], byte[]>>> announcements;

    private final Map<UUID, Consumer<Refusal>> refusalListeners = new ConcurrentHashMap<>();
    private final List<Consumer<PlayerId>> switchListeners = new CopyOnWriteArrayList<>();

    private final Map<UUID, Consumer<String>> forkListeners = new ConcurrentHashMap<>();
    private final List<Consumer<UUID>> revocationListeners = new CopyOnWriteArrayList<>();

    Notices(
            @Channel("announcements") @OnOverflow(OnOverflow.Strategy.DROP)
                    Instance<Emitter<ProducerRecord<byte[], byte[]>>> announcements) {
        this.announcements = announcements;
    }

    /** Finds the topic's end before the first request comes, so that the answer to that request cannot be skipped. */
    void start(@Observes StartupEvent event, KafkaClientService kafka) {
        kafka.getConsumer("notices")
                .runOnPollingThread(consumer -> {
                    List<TopicPartition> all = consumer.partitionsFor(Topics.NOTICES).stream()
                            .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                            .toList();
                    consumer.assign(all);
                    consumer.endOffsets(all).forEach(consumer::seek);
                })
                .await()
                .indefinitely();
    }

    /** Listens for the refusal of one sending of a command. The same action may succeed when it is sent again. */
    public void onRefusal(UUID attempt, Consumer<Refusal> listener) {
        refusalListeners.put(attempt, listener);
    }

    /** The listener gets the name of each service that has copied the fork. */
    public void onForkCopied(RunId fork, Consumer<String> listener) {
        forkListeners.put(fork.value(), listener);
    }

    public void forget(UUID attemptOrFork) {
        refusalListeners.remove(attemptOrFork);
        forkListeners.remove(attemptOrFork);
    }

    public void onRevoked(Consumer<UUID> listener) {
        revocationListeners.add(listener);
    }

    /**
     * Tells every replica that a player's token, or a run's sharing, has ended. The notice may be lost, so cached tokens
     * and open streams are also checked again each minute.
     */
    public void announceRevoked(UUID playerOrRun) {
        announce(ACCESS_REVOKED, playerOrRun, "");
    }

    public void onRunSwitched(Consumer<PlayerId> listener) {
        switchListeners.add(listener);
    }

    /** Tells every replica, so that the player's streams follow. */
    public void announceRunSwitched(PlayerId player, RunId run) {
        announce(RUN_SWITCHED, player.value(), run.toString());
    }

    private void announce(String type, UUID key, String text) {
        Map<String, Object> attributes = CloudEvents.required(UUID.randomUUID().toString(), "gateway", type);
        var _ = announcements.get().send(WireFormat.writeNotice(key, attributes, text));
    }

    /** No listener blocks, so a refusal or a revocation never has to wait for a free worker thread. */
    @Incoming("notices")
    @NonBlocking
    void receive(ConsumerRecord<byte[], byte[]> notice) {
        try {
            tellListeners(notice);
        } catch (RuntimeException unreadable) {
            LOG.warnf(
                    "Passed over %s-%d at offset %d: %s",
                    notice.topic(), notice.partition(), notice.offset(), unreadable);
        }
    }

    private void tellListeners(ConsumerRecord<byte[], byte[]> notice) {
        String type = WireFormat.typeOf(notice);
        if (type.equals(RUN_SWITCHED)) {
            PlayerId player = new PlayerId(UUID.fromString(WireFormat.keyOf(notice)));
            switchListeners.forEach(listener -> listener.accept(player));
        } else if (type.equals(ACCESS_REVOKED)) {
            UUID playerOrRun = UUID.fromString(WireFormat.keyOf(notice));
            revocationListeners.forEach(listener -> listener.accept(playerOrRun));
        }
        ForkRecords.readCopied(notice)
                .ifPresent(copied -> forkListeners
                        .getOrDefault(copied.fork().value(), _ -> {})
                        .accept(copied.service()));
        WireFormat.readRefusal(notice)
                .ifPresent(refused -> refusalListeners
                        .getOrDefault(refused.attempt(), _ -> {})
                        .accept(refused.refusal()));
    }
}
