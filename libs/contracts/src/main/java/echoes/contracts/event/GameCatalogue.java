package echoes.contracts.event;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.contracts.Json;
import echoes.contracts.Upcasters;
import echoes.contracts.command.Command;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.Catalogue;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import java.time.Instant;
import java.util.List;

/** The game's commands and events as JSON. An event that was stored in an older version is upcast as it is read. */
public final class GameCatalogue implements Catalogue<Command, Event> {
    public static final GameCatalogue INSTANCE = new GameCatalogue();

    private GameCatalogue() {}

    @Override
    public String typeOf(Event event) {
        return event.getClass().getSimpleName();
    }

    @Override
    public int schemaVersionOf(Event event) {
        return EventType.named(typeOf(event)).versions().version();
    }

    @Override
    public List<String> foldedBy(Event event) {
        return EventType.named(typeOf(event)).foldedBy();
    }

    @Override
    public byte[] encode(Event event) {
        return Json.write(event);
    }

    public boolean knows(String type, int schemaVersion) {
        return EventType.ALL.containsKey(type)
                && EventType.named(type).versions().reads(schemaVersion);
    }

    /** Throws {@link UnknownVersion} for a type, a version or a value that this build lacks. */
    @Override
    public Event decode(String type, int schemaVersion, byte[] body) {
        EventType known = EventType.named(type);
        return Json.read(known.versions().upcast(schemaVersion, body), known.record());
    }

    /** The envelope as it would be if its event had been stored in today's version. */
    public EventEnvelope upcast(EventEnvelope stored) {
        Upcasters versions = EventType.named(stored.type()).versions();
        byte[] body = versions.upcast(stored.schemaVersion(), stored.body());
        return stored.rewritten(stored.run(), stored.time(), stored.command(), versions.version(), body);
    }

    /** Makes a fork's first event, which replaces the first event of the parent's history. */
    public EventEnvelope openingOfFork(EventEnvelope parents, RunId fork, Instant at, RunStarted start) {
        return parents.rewritten(fork, at, encodeCommand(start.asCommand()), schemaVersionOf(start), encode(start));
    }

    public String encodeCommand(Command command) {
        return new String(Json.write(command), UTF_8);
    }

    @Override
    public Command decodeCommand(String json) {
        return Json.read(json.getBytes(UTF_8), Command.class);
    }
}
