package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.Input;
import echoes.eventsourcing.Parked;
import echoes.eventsourcing.RunId;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** What a service does with its channel's batches. Each application has one such bean. */
public interface InputHandler {
    boolean wants(ConsumerRecord<byte[], byte[]> record);

    /** Returns the inputs to park. After an exception it is given the same inputs again, together or in parts. */
    List<Parked> handle(List<Input> inputs);

    /** Called before the first batch, with runs that this replica is likely to need. */
    void preload(List<RunId> runs);
}
