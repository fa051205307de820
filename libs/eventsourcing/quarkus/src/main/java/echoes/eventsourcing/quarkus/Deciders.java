package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.BatchLoop;
import echoes.eventsourcing.Catalogue;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Fork;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Parked;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunCache;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.ForkRecords;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.eventsourcing.postgres.PostgresJournal;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Makes the {@link InputHandler} of a deciding service from its rules. */
@Singleton
public final class Deciders {

    private final PostgresJournal journal;
    private final KafkaLog log;

    Deciders(PostgresJournal journal, KafkaLog log) {
        this.journal = journal;
        this.log = log;
    }

    public <S, C, E> InputHandler run(Decider<S, C, E> decider, Catalogue<C, E> catalogue) {
        BatchLoop<S, C, E> loop = new BatchLoop<>(decider, catalogue, journal, log, RunCache.shareOfHeap());
        return new InputHandler() {
            @Override
            public boolean wants(ConsumerRecord<byte[], byte[]> record) {
                return WireFormat.isFor(decider.name(), record);
            }

            @Override
            public void preload(List<RunId> runs) {
                loop.preload(runs);
            }

            @Override
            public List<Parked> handle(List<Input> inputs) {
                List<Input> toDecide = new ArrayList<>(inputs);
                toDecide.removeIf(Fork.class::isInstance);
                List<Parked> parked = new ArrayList<>(loop.process(toDecide));
                for (Input input : inputs) {
                    if (input instanceof Fork fork) {
                        copyFork(decider.name(), fork).ifPresent(parked::add);
                    }
                }
                return parked;
            }
        };
    }

    /** Does this service's part of a fork, which is safe to repeat. Returns the fork if it must be parked. */
    private Optional<Parked> copyFork(String service, Fork fork) {
        List<EventEnvelope> prefix = journal.loadAfter(new Position(fork.run(), 0)).stream()
                .filter(event -> event.seq() <= fork.seq())
                .toList();
        int head = fork.heads().of(service);
        if (prefix.isEmpty() || prefix.getLast().seq() != head) {
            return Optional.of(new Parked(fork, "The journal lacks seq " + head + " of the run to fork"));
        }
        journal.storeCopies(fork.copiesOf(prefix));
        log.send(List.of(ForkRecords.write(new ForkRecords.Copied(fork.first().run(), service))));
        return Optional.empty();
    }
}
