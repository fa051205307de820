package echoes.eventsourcing.quarkus;

import static java.util.Objects.requireNonNull;

import echoes.eventsourcing.BatchBisection;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Parked;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.eventsourcing.postgres.ParkingLot;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** One try at a batch of records: reads them, hands them to the service, and parks what is left over. */
@Singleton
final class BatchProcessor {
    private static final Logger LOG = Logger.getLogger(BatchProcessor.class);

    private final InputHandler handler;
    private final ParkingLot parking;
    private final Tracing tracing;
    private final Timer batches;
    private final Counter taken;
    private volatile @Nullable Instant busySince;

    BatchProcessor(InputHandler handler, ParkingLot parking, Tracing tracing, MeterRegistry metrics) {
        this.handler = handler;
        this.parking = parking;
        this.tracing = tracing;
        this.batches = Meters.latency(metrics, "echoes.batch");
        this.taken = metrics.counter("echoes.inputs");
    }

    /** Returns the ids of the records that it parked. */
    Set<String> take(Iterable<ConsumerRecord<byte[], byte[]>> records) {
        Instant start = Instant.now();
        busySince = start;
        try {
            Set<String> parked = new HashSet<>();
            List<Input> inputs = new ArrayList<>();
            IdentityHashMap<Input, ConsumerRecord<byte[], byte[]>> origins = new IdentityHashMap<>();
            for (ConsumerRecord<byte[], byte[]> record : records) {
                try {
                    if (handler.wants(record)) {
                        inputs.add(WireFormat.readInput(record));
                        origins.put(inputs.getLast(), record);
                    }
                } catch (RuntimeException unreadable) {
                    parked.add(park(record, null, unreadable.toString()));
                }
            }
            if (!inputs.isEmpty()) {
                for (Parked left : BatchBisection.handle(inputs, handler::handle)) {
                    ConsumerRecord<byte[], byte[]> record = requireNonNull(origins.remove(left.input()));
                    LogContext.about(
                            left.input(), () -> parked.add(park(record, Position.of(left.input()), left.reason())));
                }
                parking.markEventsBehind(origins.keySet());
                report(inputs, start);
            }
            return parked;
        } finally {
            busySince = null;
        }
    }

    Duration busyFor() {
        Instant since = busySince;
        return since == null ? Duration.ZERO : Duration.between(since, Instant.now());
    }

    private void report(List<Input> inputs, Instant start) {
        batches.record(Duration.between(start, Instant.now()));
        taken.increment(inputs.size());
        tracing.handled(inputs, start);
        if (LOG.isDebugEnabled()) {
            inputs.forEach(input -> LogContext.about(input, () -> LOG.debugf("Took %s", Tracing.nameOf(input))));
        }
    }

    private String park(ConsumerRecord<byte[], byte[]> record, @Nullable Position position, String reason) {
        String id = parking.park(record, position, reason);
        LOG.warnf(
                "Parked %s from %s-%d at offset %d: %s",
                id, record.topic(), record.partition(), record.offset(), reason);
        return id;
    }
}
