package echoes.eventsourcing.quarkus;

import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.Input;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.kafka.Wire;
import io.smallrye.reactive.messaging.annotations.Blocking;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.eclipse.microprofile.reactive.messaging.Incoming;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** The one channel of a service. Offsets are committed only for batches for which {@link #consume} has returned. */
@Singleton
public final class InputChannel {
    private static final Logger LOG = Logger.getLogger(InputChannel.class);

    private final InputHandler handler;
    private final ParkingLot parking;
    private final Patience patience;

    InputChannel(InputHandler handler, ParkingLot parking, Patience patience) {
        this.handler = handler;
        this.parking = parking;
        this.patience = patience;
    }

    @Incoming("inputs")
    @Blocking
    public void consume(ConsumerRecords<byte[], byte[]> records) {
        List<Input> inputs = new ArrayList<>();
        IdentityHashMap<Input, ConsumerRecord<byte[], byte[]>> origins = new IdentityHashMap<>();
        for (ConsumerRecord<byte[], byte[]> record : records) {
            Input input = read(record);
            if (input != null) {
                inputs.add(input);
                origins.put(input, record);
            }
        }
        if (!inputs.isEmpty()) {
            patience.untilDone(() -> handler.handle(inputs)
                    .forEach(parked -> park(
                            requireNonNull(origins.get(parked.input())),
                            Position.of(parked.input()),
                            parked.reason())));
        }
    }

    private @Nullable Input read(ConsumerRecord<byte[], byte[]> record) {
        try {
            return handler.wants(record) ? Wire.readInput(record) : null;
        } catch (RuntimeException unreadable) {
            patience.untilDone(() -> park(record, null, unreadable.toString()));
            return null;
        }
    }

    private void park(ConsumerRecord<byte[], byte[]> record, @Nullable Position position, String reason) {
        parking.park(record, position, reason);
        LOG.warnf("Parked %s-%d at offset %d: %s", record.topic(), record.partition(), record.offset(), reason);
    }
}
