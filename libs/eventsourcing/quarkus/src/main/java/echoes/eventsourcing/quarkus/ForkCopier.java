package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Fork;
import echoes.eventsourcing.Parked;
import echoes.eventsourcing.kafka.ForkRecords;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.postgres.PostgresJournal;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;

/** A deciding service's part in a fork. Doing it twice changes nothing. */
@Singleton
final class ForkCopier {
    private final PostgresJournal journal;
    private final KafkaLog log;

    ForkCopier(PostgresJournal journal, KafkaLog log) {
        this.journal = journal;
        this.log = log;
    }

    /** Returns the fork if it must be parked. */
    Optional<Parked> copy(String service, Fork fork) {
        List<EventEnvelope> prefix = journal.load(List.of(fork.run())).getOrDefault(fork.run(), List.of()).stream()
                .filter(event -> event.seq() <= fork.seq())
                .toList();
        if (prefix.isEmpty() || prefix.getLast().seq() != fork.heads().of(service)) {
            return Optional.of(
                    new Parked(fork, "The journal lacks seq " + fork.heads().of(service) + " of the run to fork"));
        }
        journal.storeCopies(fork.copiesOf(prefix));
        log.send(List.of(ForkRecords.write(new ForkRecords.Copied(fork.first().run(), service))));
        return Optional.empty();
    }
}
