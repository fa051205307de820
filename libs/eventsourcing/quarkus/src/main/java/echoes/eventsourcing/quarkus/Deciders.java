package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.BatchLoop;
import echoes.eventsourcing.Catalogue;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.EventLog;
import echoes.eventsourcing.Fork;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Journal;
import echoes.eventsourcing.Parked;
import echoes.eventsourcing.RunCache;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.WireFormat;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Puts a service's rules on the write path. */
@Singleton
public final class Deciders {

    private final Journal journal;
    private final EventLog log;
    private final ForkCopier forkCopier;

    Deciders(Journal journal, EventLog log, ForkCopier forkCopier) {
        this.forkCopier = forkCopier;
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
                        forkCopier.copy(decider.name(), fork).ifPresent(parked::add);
                    }
                }
                return parked;
            }
        };
    }
}
