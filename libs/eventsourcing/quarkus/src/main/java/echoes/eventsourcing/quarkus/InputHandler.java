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

    /** Whether {@link #preload} does anything. */
    default boolean keepsRuns() {
        return false;
    }

    /** Called before the first batch, with runs that it is likely to be given. */
    default void preload(List<RunId> runs) {}
}
