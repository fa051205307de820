package echoes.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.combat.CombatRules;
import echoes.contracts.command.Command;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.BatchLoop;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Fork;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Journal;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.ForkRecords;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.mapgen.MapgenRules;
import echoes.player.PlayerRules;
import echoes.settings.Settings;
import echoes.world.WorldRules;
import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.Producer;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jboss.logging.Logger;

/** Stands in for the four deciding services: their real rules and write loop, on the test's Kafka, with journals in memory. */
@Singleton
final class InProcessDeciders {
    private static final class ListJournal implements Journal {
        private final Map<RunId, List<EventEnvelope>> runs = new HashMap<>();

        @Override
        public Map<RunId, List<EventEnvelope>> load(Collection<RunId> ids) {
            return ids.stream()
                    .filter(runs::containsKey)
                    .collect(Collectors.toMap(id -> id, id -> List.copyOf(runs.get(id))));
        }

        @Override
        public Map<Position, List<EventEnvelope>> decisionsAfter(Collection<Position> causes) {
            return causes.stream()
                    .flatMap(cause -> runs.getOrDefault(cause.run(), List.of()).stream()
                            .filter(event -> event.cause() == cause.seq()))
                    .collect(Collectors.groupingBy(event -> new Position(event.run(), event.cause())));
        }

        /** It has one writer, and so no conflicts. */
        @Override
        public boolean append(List<EventEnvelope> events) {
            events.forEach(event ->
                    runs.computeIfAbsent(event.run(), _ -> new ArrayList<>()).add(event));
            return true;
        }
    }

    private final List<Thread> services = new ArrayList<>();
    private final Cluster cluster;
    private final Producer<byte[], byte[]> producer;
    private final KafkaLog log;
    private volatile boolean stopping;

    InProcessDeciders(@ConfigProperty(name = "kafka.bootstrap.servers") String kafka) {
        this.cluster = Cluster.at(kafka);
        this.producer = cluster.producer();
        this.log = new KafkaLog(producer);
    }

    void start(@Observes StartupEvent event, Settings settings) {
        Bundle bundle = settings.bundle();
        log.send(List.of(BundleTopic.record(bundle.json().getBytes(UTF_8))));
        Library library = _ -> bundle.data();
        serve(new PlayerRules(library, bundle.hash(), settings.forRuns()));
        serve(new WorldRules(library));
        serve(new MapgenRules(library));
        serve(new CombatRules(library));
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        stopping = true;
        for (Thread service : services) {
            service.join();
        }
        producer.close();
    }

    private <S> void serve(Decider<S, Command, Event> rules) {
        ListJournal journal = new ListJournal();
        BatchLoop<S, Command, Event> loop = new BatchLoop<>(rules, GameCatalogue.INSTANCE, journal, log, 64 << 20);
        services.add(Thread.ofPlatform().name(rules.name()).daemon().start(() -> {
            try (KafkaConsumer<byte[], byte[]> consumer = cluster.member(rules.name(), Map.of())) {
                consumer.subscribe(List.of(Topics.COMMANDS, Topics.EVENTS));
                while (!stopping) {
                    for (ConsumerRecord<byte[], byte[]> record : consumer.poll(Duration.ofMillis(100))) {
                        if (WireFormat.isFor(rules.name(), record)) {
                            handle(rules.name(), WireFormat.readInput(record), loop, journal);
                        }
                    }
                }
            }
        }));
    }

    private void handle(String service, Input input, BatchLoop<?, ?, ?> loop, ListJournal journal) {
        if (!(input instanceof Fork fork)) {
            loop.process(List.of(input))
                    .forEach(parked -> Logger.getLogger(service).error(parked));
            return;
        }
        journal.runs.computeIfAbsent(
                fork.first().run(),
                _ -> new ArrayList<>(fork.copiesOf(journal.runs.get(fork.run()).stream()
                        .filter(event -> event.seq() <= fork.seq())
                        .toList())));
        log.send(List.of(ForkRecords.write(new ForkRecords.Copied(fork.first().run(), service))));
    }
}
