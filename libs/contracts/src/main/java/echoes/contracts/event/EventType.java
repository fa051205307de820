package echoes.contracts.event;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.contracts.SealedTypes;
import echoes.contracts.UnknownVersion;
import echoes.contracts.Upcasters;
import echoes.contracts.event.PlayerEvent.RunStarted;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** One type of event: its record, the versions of it that can be read, and the services that fold it. */
public record EventType(Class<? extends Event> record, Upcasters versions, List<String> foldedBy) {
    /** The upcasters of each type that has changed shape, oldest first. Every other type is at version 1. */
    private static final Map<Class<? extends Event>, List<Consumer<ObjectNode>>> UPCASTERS =
            Map.of(RunStarted.class, List.of(RunStarted::addEdition));

    /** By the name that events carry as their type. */
    public static final Map<String, EventType> ALL = SealedTypes.recordsOf(Event.class)
            .collect(Collectors.toUnmodifiableMap(Class::getSimpleName, EventType::describe));

    public static EventType named(String name) {
        EventType type = ALL.get(name);
        if (type == null) {
            throw new UnknownVersion("the type of event " + name);
        }
        return type;
    }

    public String name() {
        return record.getSimpleName();
    }

    private static EventType describe(Class<? extends Event> record) {
        Upcasters versions = new Upcasters(record.getSimpleName(), UPCASTERS.getOrDefault(record, List.of()));
        return new EventType(record, versions, FoldedBy.services(record));
    }
}
