package echoes.operations;

import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.TopicScan;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.eventsourcing.postgres.MergedJournals.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What must be published for Kafka and every service to have all that the journals' writers have.
 *
 * @param known events that Kafka lacks, and that every service has dealt with
 * @param awaited the rest of each run, from the first event that some service lacks
 * @param ahead runs of which Kafka has more than the journals
 */
record MissingEvents(List<Span> known, List<Span> awaited, List<RunId> ahead) {
    private static final int LANES = 2;

    static MissingEvents of(Installation installation) {
        Map<RunId, Integer> onTopic = new ConcurrentHashMap<>();
        CompletableFuture<Void> scan = CompletableFuture.allOf(IntStream.range(0, LANES)
                .mapToObj(lane -> CompletableFuture.runAsync(
                        () -> noteGaplessEnds(installation.kafka, lane, onTopic),
                        Thread.ofPlatform().daemon()::start))
                .toArray(CompletableFuture[]::new));
        List<RunDelivery> runs = RunDelivery.ofAll(installation.journals);
        Unavailable.await(scan, "Kafka could not be read");
        MissingEvents missing = new MissingEvents(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (RunDelivery run : runs) {
            int published = onTopic.getOrDefault(run.run(), 0);
            if (published < run.everywhere()) {
                missing.known.add(new Span(run.run(), published, run.everywhere()));
            }
            if (run.everywhere() < run.last()) {
                missing.awaited.add(new Span(run.run(), run.everywhere(), run.last()));
            }
            if (published > run.last()) {
                missing.ahead.add(run.run());
            }
        }
        return missing;
    }

    long events() {
        return Stream.concat(known.stream(), awaited.stream())
                .mapToLong(span -> span.upTo() - span.after())
                .sum();
    }

    private static void noteGaplessEnds(Cluster kafka, int lane, Map<RunId, Integer> ends) {
        TopicScan.read(kafka, Topics.EVENTS, partition -> partition.partition() % LANES == lane, record -> {
            try {
                EventEnvelope event = WireFormat.readEvent(record);
                if (GameCatalogue.INSTANCE.knows(event.type(), event.schemaVersion())
                        && event.seq() == ends.getOrDefault(event.run(), 0) + 1) {
                    ends.put(event.run(), event.seq());
                }
            } catch (RuntimeException notAnEvent) {
                // The services have parked it, and it counts for no run.
            }
        });
    }
}
