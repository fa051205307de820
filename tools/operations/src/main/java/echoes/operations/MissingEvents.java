package echoes.operations;

import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.TopicScan;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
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
record MissingEvents(List<MergedJournals.Span> known, List<MergedJournals.Span> awaited, List<UUID> ahead) {
    private static final int LANES = 2;

    static MissingEvents of(Installation installation) throws SQLException {
        Map<UUID, Integer> onTopic = new ConcurrentHashMap<>();
        CompletableFuture<Void> scan = CompletableFuture.allOf(IntStream.range(0, LANES)
                .mapToObj(lane -> CompletableFuture.runAsync(
                        () -> noteGaplessEnds(installation.kafka, lane, onTopic),
                        Thread.ofPlatform().daemon()::start))
                .toArray(CompletableFuture[]::new));
        List<MergedJournals.Extent> extents = new MergedJournals(installation).extents();
        Unavailable.await(scan, "Kafka could not be read");
        MissingEvents shortfall = new MissingEvents(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (MergedJournals.Extent run : extents) {
            int published = onTopic.getOrDefault(run.run(), 0);
            if (published < run.everywhere()) {
                shortfall.known.add(new MergedJournals.Span(run.run(), published, run.everywhere()));
            }
            if (run.everywhere() < run.last()) {
                shortfall.awaited.add(new MergedJournals.Span(run.run(), run.everywhere(), run.last()));
            }
            if (published > run.last()) {
                shortfall.ahead.add(run.run());
            }
        }
        return shortfall;
    }

    long events() {
        return Stream.concat(known.stream(), awaited.stream())
                .mapToLong(span -> span.upTo() - span.after())
                .sum();
    }

    private static void noteGaplessEnds(Cluster kafka, int lane, Map<UUID, Integer> ends) {
        TopicScan.read(kafka, Topics.EVENTS, partition -> partition.partition() % LANES == lane, record -> {
            try {
                EventEnvelope event = WireFormat.readEvent(record);
                if (GameCatalogue.INSTANCE.knows(event.type(), event.schemaVersion())
                        && event.seq() == ends.getOrDefault(event.run().value(), 0) + 1) {
                    ends.put(event.run().value(), event.seq());
                }
            } catch (RuntimeException notAnEvent) {
                // The services have parked it, and it counts for no run.
            }
        });
    }
}
