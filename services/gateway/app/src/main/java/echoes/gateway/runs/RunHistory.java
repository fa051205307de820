package echoes.gateway.runs;

import echoes.contracts.event.GameCatalogue;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.view.fold.Turn;
import echoes.view.fold.TurnFolder;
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
public final class RunHistory {
    private final PostgresJournal journal;
    private final TopicTail tail;
    private final Library library;

    RunHistory(PostgresJournal journal, TopicTail tail, Library library) {
        this.journal = journal;
        this.tail = tail;
        this.library = library;
    }

    public List<EventEnvelope> eventsOf(RunId run) {
        return eventsAfter(run, 0);
    }

    /** It may begin with some from before that seq. */
    private List<EventEnvelope> eventsAfter(RunId run, int seq) {
        List<ConsumerRecord<byte[], byte[]>> newest = tail.unstored(run);
        List<EventEnvelope> stored = journal.loadAfter(new Position(run, seq));
        if (newest.isEmpty()) {
            return stored;
        }
        Map<Integer, EventEnvelope> bySeq = new TreeMap<>();
        Stream.concat(stored.stream(), newest.stream().flatMap(record -> readable(run, record)))
                .forEach(event -> bySeq.putIfAbsent(event.seq(), event));
        return List.copyOf(bySeq.values());
    }

    /** The projector parks the others. */
    private static Stream<EventEnvelope> readable(RunId run, ConsumerRecord<byte[], byte[]> record) {
        try {
            EventEnvelope event = WireFormat.readEvent(record);
            GameCatalogue.INSTANCE.decode(event);
            return event.run().equals(run) ? Stream.of(event) : Stream.empty();
        } catch (RuntimeException unreadable) {
            return Stream.empty();
        }
    }

    /** The run's turns that follow one of them, or all of them. Only the events of those turns are read and folded. */
    public List<Turn> turnsAfter(RunId run, @Nullable Turn known) {
        List<Turn> turns = new ArrayList<>();
        TurnFolder turnFolder =
                known == null ? new TurnFolder(library, turns::add) : new TurnFolder(library, known, turns::add);
        eventsAfter(run, turnFolder.seq()).forEach(turnFolder::add);
        return turns;
    }

    /** The turns that end after one seq, and at or before another. */
    public List<Turn> turns(RunId run, int after, int upTo) {
        List<Turn> turns = new ArrayList<>();
        TurnFolder turnFolder = new TurnFolder(library, turn -> {
            if (turn.seq() > after && turn.seq() <= upTo) {
                turns.add(turn);
            }
        });
        eventsOf(run).forEach(turnFolder::add);
        return turns;
    }
}
