package echoes.contracts.command;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.jsontype.NamedType;
import echoes.contracts.Json;
import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Names each command after its record, so that adding the record is all it takes. */
public final class CommandTypes {
    private static final Map<Class<?>, String> NAMES = Arrays.stream(Command.class.getPermittedSubclasses())
            .collect(Collectors.toUnmodifiableMap(
                    type -> type,
                    type -> PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(type.getSimpleName())));

    private CommandTypes() {}

    public static NamedType[] forJackson() {
        return NAMES.entrySet().stream()
                .map(entry -> new NamedType(entry.getKey(), entry.getValue()))
                .toArray(NamedType[]::new);
    }

    static String nameOf(Class<?> type) {
        return requireNonNull(NAMES.get(type));
    }

    /** Every action that takes no argument, by its type. */
    public static SortedMap<String, Command> withoutArguments() {
        SortedMap<String, Command> commands = new TreeMap<>();
        NAMES.forEach((type, name) -> {
            if (type.getRecordComponents().length == 0) {
                commands.put(name, plain(type));
            }
        });
        return commands;
    }

    /** Not through Jackson: callers are class initialisers, and a virtual thread that waits for a lock in one can hang its JVM. */
    private static Command plain(Class<?> type) {
        try {
            return type.asSubclass(Command.class).getDeclaredConstructor().newInstance();
        } catch (ReflectiveOperationException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    /** How to make each {@link Choice} from its id, by its type. */
    public static SortedMap<String, Function<String, Command>> choices() {
        SortedMap<String, Function<String, Command>> commands = new TreeMap<>();
        NAMES.forEach((type, name) -> {
            if (Choice.class.isAssignableFrom(type)) {
                commands.put(name, id -> (Command) Json.MAPPER.convertValue(Map.of("type", name, "id", id), type));
            }
        });
        return commands;
    }
}
