package echoes.analysis.stream;

import com.ethlo.time.ITU;
import echoes.contracts.event.Event;
import echoes.eventsourcing.ContentHash;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.CloudEvents;
import echoes.eventsourcing.kafka.WireFormat;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.UUID;

/**
 * One record of an export: an event, or a bundle of game data, which has seq 0.
 *
 * @param checksum tells a repeat of an event from another event with its seq
 */
public record Row(Cells cells, RunId run, int seq, String type, Instant time, int checksum) {
    static final String GAMEDATA = "GameDataPublished";

    private static final RunId NO_RUN = new RunId(new UUID(0, 0));

    public static Row of(EventEnvelope event) {
        Cells cells = Cells.of(CloudEvents.attributesOf(event), event.body());
        return new Row(cells, event.run(), event.seq(), event.type(), event.time(), cells.checksum());
    }

    public static Row ofGamedata(byte[] bundle) {
        Cells cells = Cells.of(CloudEvents.attributesOfBundle(ContentHash.of(bundle)), bundle);
        return new Row(cells, NO_RUN, 0, GAMEDATA, Instant.EPOCH, 0);
    }

    /** Checks an event's attributes. A mistake is an {@link IllegalArgumentException} that names the attribute. */
    static Row of(Cells cells) {
        for (Column column : Column.ALL) {
            if (column.isNumber()) {
                cells.number(column);
            } else if (!column.isOptional()) {
                cells.required(column);
            }
        }
        String subject = cells.text(Column.SUBJECT);
        int seq = cells.number(Column.SEQ);
        if (seq == 0 || !cells.text(Column.ID).equals(subject + ":" + seq)) {
            throw new IllegalArgumentException("id is not <subject>:<seq>, with a seq of 1 or more");
        }
        return new Row(cells, RunId.parse(subject), seq, cells.text(Column.TYPE), timeOf(cells), cells.checksum());
    }

    private static Instant timeOf(Cells cells) {
        try {
            return ITU.parseDateTime(cells.text(Column.TIME)).toInstant();
        } catch (DateTimeException malformed) {
            throw new IllegalArgumentException("time is not like 2027-01-31T18:00:00Z", malformed);
        }
    }

    public boolean isGamedata() {
        return seq == 0;
    }

    public String id() {
        return cells.text(Column.ID);
    }

    public byte[] data() {
        return cells.required(Column.DATA);
    }

    public Event event() {
        return EventDataCheck.decode(cells);
    }

    boolean endsDecision() {
        return cells.get(Column.NEXT) != null;
    }

    boolean endsRun() {
        return endsDecision() && cells.text(Column.NEXT).equals(NextWriter.NOBODY.holder());
    }

    /** Read by the services' own code, which throws for anything that they could not store. */
    public EventEnvelope envelope() {
        return WireFormat.readEvent(KafkaRecords.of(cells));
    }
}
