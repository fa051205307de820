package echoes.operations;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.postgres.MergedJournals;
import echoes.eventsourcing.postgres.MergedJournals.Span;
import echoes.eventsourcing.postgres.ParkedRecord;
import echoes.eventsourcing.postgres.ParkedTables;
import echoes.tools.Polling;
import echoes.tools.ProgressListener;
import echoes.tools.ToolFailure;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.kafka.clients.producer.Producer;

/** Every service's parked records. A record that several services parked has the same id in each. */
public record ParkedRecords(Installation installation) {
    public static final int MAX_LISTED = 1000;

    public long count() {
        return installation.parked().count();
    }

    public List<ParkedRecord> oldest() {
        return installation.parked().oldest(MAX_LISTED);
    }

    public List<String> ids() {
        return installation.parked().ids();
    }

    public List<ParkedContent> show(List<String> ids) {
        requireAll(ids);
        return installation.parked().load(ids).stream().map(ParkedContent::of).toList();
    }

    /** Has the services try the records again, each run's in seq order. Returns how many are still parked. */
    public long resend(List<String> ids) throws InterruptedException {
        requireAll(ids);
        ParkedTables parked = installation.parked();
        parked.markForResend(ids);
        Polling.until(
                Duration.ofMinutes(1),
                "the records are marked, but some service has not tried them",
                () -> !parked.anyAwaitsResend(ids));
        return parked.find(ids).stream().map(ParkedRecord::id).distinct().count();
    }

    public void discard(List<String> ids) {
        requireAll(ids);
        ParkedTables parked = installation.parked();
        for (ParkedRecord record : parked.find(ids)) {
            if (isNeeded(record)) {
                throw new ToolFailure(
                        record.id()
                                + " stands for an event of a run, so it stays until it is journaled; resend it, or run republish");
            }
        }
        // A command may be a repeat whose decision was stored and never published.
        try (Producer<byte[], byte[]> producer = installation.kafka.producer()) {
            new JournalPublisher(installation.journals, new KafkaLog(producer), ProgressListener.NOBODY)
                    .publish(parked.earliestCommands(ids).stream()
                            .map(Span::after)
                            .toList());
        }
        parked.delete(ids);
    }

    /** Whether the record has the place of a real event, which the service that parked it must have. */
    private boolean isNeeded(ParkedRecord record) {
        if (!record.topic().equals(Topics.EVENTS) || record.runId() == null || record.seq() == null) {
            return false;
        }
        Span place = new Span(new RunId(record.runId()), record.seq() - 1, record.seq());
        return installation.journals.read(List.of(place)).stream()
                .anyMatch(event -> MergedJournals.belongsIn(record.service(), event));
    }

    private void requireAll(List<String> ids) {
        Set<String> parked = new HashSet<>(ids());
        for (String id : ids) {
            if (!parked.contains(id)) {
                throw new ToolFailure("no parked record has the id " + id);
            }
        }
    }
}
