package echoes.gateway.runs;

import echoes.contracts.UnknownVersion;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.eventsourcing.postgres.ParkingLot;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.view.fold.Turn;
import echoes.view.fold.TurnFolder;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.jspecify.annotations.Nullable;

/** Reads a run's events, including all that were published before the call but are not stored yet. */
@Singleton
public final class RunHistory {
    private final PostgresJournal journal;
    private final ParkingLot parked;
    private final TopicTail tail;
    private final Library library;

    RunHistory(PostgresJournal journal, ParkingLot parked, TopicTail tail, Library library) {
        this.parked = parked;
        this.journal = journal;
        this.tail = tail;
        this.library = library;
    }

    public List<EventEnvelope> eventsOf(RunId run) {
        return eventsAfter(run, 0);
    }

    /**
     * The result may also hold events at or before that seq. A record moves from the topic to the parked table to the
     * journal. They are read in that order, so that a record that moves meanwhile is not missed.
     */
    private List<EventEnvelope> eventsAfter(RunId run, int seq) {
        List<ConsumerRecord<byte[], byte[]>> unstored = new ArrayList<>(tail.unstored(run));
        unstored.addAll(parked.eventsOf(run));
        List<EventEnvelope> stored = journal.loadAfter(new Position(run, seq));
        if (unstored.isEmpty()) {
            return stored;
        }
        Map<Integer, EventEnvelope> bySeq = new TreeMap<>();
        stored.forEach(event -> bySeq.put(event.seq(), event));
        List<EventEnvelope> unknown = new ArrayList<>();
        for (ConsumerRecord<byte[], byte[]> record : unstored) {
            try {
                EventEnvelope event = WireFormat.readEvent(record);
                if (event.run().equals(run) && isKnown(event)) {
                    bySeq.putIfAbsent(event.seq(), event);
                } else if (event.run().equals(run)) {
                    unknown.add(event);
                }
            } catch (RuntimeException garbage) {
                // The projector parks it, and tells the operator.
            }
        }
        // An unknown event that links to its predecessor is a newer build's, and must fail the fold. Any other is
        // garbage.
        for (EventEnvelope event : unknown) {
            EventEnvelope before = bySeq.get(event.seq() - 1);
            if (event.seq() == 1 || (before != null && before.linksAfter().equals(event.previous()))) {
                bySeq.putIfAbsent(event.seq(), event);
            }
        }
        return List.copyOf(bySeq.values());
    }

    /** Returns false for an event of a newer build, and throws for one that is damaged. */
    private static boolean isKnown(EventEnvelope event) {
        try {
            GameCatalogue.INSTANCE.decode(event);
            return true;
        } catch (UnknownVersion newer) {
            return false;
        }
    }

    /** Returns the turns after {@code known}, or all turns if it is null. Only those turns' events are read and folded. */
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
