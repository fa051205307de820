package echoes.gateway.history;

import echoes.contracts.event.GameCatalogue;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Wire;
import echoes.eventsourcing.quarkus.PostgresJournal;
import echoes.gateway.live.Tail;
import echoes.view.Chronicle;
import echoes.view.Step;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** A run's events, with all that were published before the call. */
@Singleton
public final class History {
    private final PostgresJournal journal;
    private final Tail tail;
    private final Library library;

    History(PostgresJournal journal, Tail tail, Library library) {
        this.journal = journal;
        this.tail = tail;
        this.library = library;
    }

    public List<Envelope> eventsOf(RunId run) {
        return eventsAfter(run, 0);
    }

    /** It may begin with some from before that seq. */
    private List<Envelope> eventsAfter(RunId run, int seq) {
        List<ConsumerRecord<byte[], byte[]>> newest = tail.unstored(run);
        List<Envelope> stored = journal.loadAfter(new Position(run, seq));
        if (newest.isEmpty()) {
            return stored;
        }
        Map<Integer, Envelope> bySeq = new TreeMap<>();
        Stream.concat(stored.stream(), newest.stream().flatMap(record -> readable(run, record)))
                .forEach(event -> bySeq.putIfAbsent(event.seq(), event));
        return List.copyOf(bySeq.values());
    }

    /** The projector parks the others. */
    private static Stream<Envelope> readable(RunId run, ConsumerRecord<byte[], byte[]> record) {
        try {
            Envelope event = Wire.readEvent(record);
            GameCatalogue.INSTANCE.decode(event);
            return event.run().equals(run) ? Stream.of(event) : Stream.empty();
        } catch (RuntimeException unreadable) {
            return Stream.empty();
        }
    }

    /** The run's steps that follow one of them, or all of them. Only the events of those steps are read and folded. */
    public List<Step> stepsAfter(RunId run, @Nullable Step known) {
        List<Step> steps = new ArrayList<>();
        Chronicle chronicle =
                known == null ? new Chronicle(library, steps::add) : new Chronicle(library, known, steps::add);
        eventsAfter(run, chronicle.seq()).forEach(chronicle::add);
        return steps;
    }

    /** The steps that end after one seq, and at or before another. */
    public List<Step> steps(RunId run, int after, int upTo) {
        List<Step> steps = new ArrayList<>();
        Chronicle chronicle = new Chronicle(library, step -> {
            if (step.seq() > after && step.seq() <= upTo) {
                steps.add(step);
            }
        });
        eventsOf(run).forEach(chronicle::add);
        return steps;
    }
}
