package echoes.eventsourcing;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Encodes and decodes commands and events, and says which services fold each event. Decoding throws for bad input. */
public interface Catalogue<C, E> {
    String typeOf(E event);

    int schemaVersionOf(E event);

    /** The services that fold this event, whoever writes it or writes next. */
    List<String> foldedBy(E event);

    byte[] encode(E event);

    E decode(String type, int schemaVersion, byte[] body);

    C decodeCommand(String json);

    default E decode(EventEnvelope envelope) {
        return decode(envelope.type(), envelope.schemaVersion(), envelope.body());
    }

    /** Every service that folds the event, when {@code writer} records it and hands over to {@code next}. */
    default List<String> readersOf(E event, String writer, @Nullable NextWriter next) {
        List<String> readers = new ArrayList<>(foldedBy(event));
        if (!readers.contains(writer)) {
            readers.add(writer);
        }
        if (next != null && next.isHandover() && !readers.contains(next.holder())) {
            readers.add(next.holder());
        }
        return readers;
    }
}
