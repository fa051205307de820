package echoes.operations;

import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Sequencer;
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
        Map<RunId, Sequencer<EventEnvelope>> onTopic = new ConcurrentHashMap<>();
        CompletableFuture<Void> scan = CompletableFuture.allOf(IntStream.range(0, LANES)
                .mapToObj(lane -> CompletableFuture.runAsync(
                        () -> noteGaplessEnds(installation.kafka, lane, onTopic),
                        Thread.ofPlatform().daemon()::start))
                .toArray(CompletableFuture[]::new));
        List<RunDelivery> runs = RunDelivery.ofAll(installation.journals);
        Unavailable.await(scan, "Kafka could not be read");
        MissingEvents missing = new MissingEvents(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (RunDelivery run : runs) {
            Sequencer<EventEnvelope> seen = onTopic.get(run.run());
            int published = seen == null ? 0 : seen.last();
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

    private static void noteGaplessEnds(Cluster kafka, int lane, Map<RunId, Sequencer<EventEnvelope>> ends) {
        TopicScan.read(kafka, Topics.EVENTS, partition -> partition.partition() % LANES == lane, record -> {
            try {
                EventEnvelope event = WireFormat.readEvent(record);
                if (GameCatalogue.INSTANCE.knows(event.type(), event.schemaVersion())) {
                    ends.computeIfAbsent(event.run(), _ -> new Sequencer<>(0, 0))
                            .add(event.seq(), event, _ -> {});
                }
            } catch (RuntimeException notAnEvent) {
                // The services have parked it, and it counts for no run.
            }
        });
    }
}
