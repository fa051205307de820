package echoes.contracts.event;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import echoes.contracts.Json;
import echoes.contracts.command.Command;
import echoes.eventsourcing.Catalogue;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The game's commands and events as JSON. */
public final class GameCatalogue implements Catalogue<Command, Event> {
    public static final GameCatalogue INSTANCE = new GameCatalogue();

    private static final int SCHEMA_VERSION = 1;

    private final Map<String, Class<? extends Event>> types = new HashMap<>();
    private final Map<Class<?>, List<String>> foldedBy = new HashMap<>();

    private GameCatalogue() {
        for (Class<?> family : Event.class.getPermittedSubclasses()) {
            for (Class<?> type : family.getPermittedSubclasses()) {
                FoldedBy services = type.getAnnotation(FoldedBy.class);
                types.put(type.getSimpleName(), type.asSubclass(Event.class));
                foldedBy.put(type, services == null ? List.of() : List.of(services.value()));
            }
        }
    }

    @Override
    public String typeOf(Event event) {
        return event.getClass().getSimpleName();
    }

    @Override
    public int schemaVersionOf(Event event) {
        return SCHEMA_VERSION;
    }

    @Override
    public List<String> foldedBy(Event event) {
        return requireNonNull(foldedBy.get(event.getClass()));
    }

    @Override
    public byte[] encode(Event event) {
        return Json.write(event);
    }

    public boolean knows(String type, int schemaVersion) {
        return types.containsKey(type) && schemaVersion == SCHEMA_VERSION;
    }

    @Override
    public Event decode(String type, int schemaVersion, byte[] body) {
        if (!knows(type, schemaVersion)) {
            throw new IllegalArgumentException(
                    "This version does not know " + type + ", schema version " + schemaVersion);
        }
        return Json.read(body, requireNonNull(types.get(type)));
    }

    public String encodeCommand(Command command) {
        return new String(Json.write(command), UTF_8);
    }

    @Override
    public Command decodeCommand(String json) {
        return Json.read(json.getBytes(UTF_8), Command.class);
    }
}
