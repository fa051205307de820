package echoes.contracts.command;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.DatabindContext;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.jsontype.impl.TypeIdResolverBase;
import echoes.contracts.Json;
import echoes.contracts.SealedTypes;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Names each command after its record, so that adding the record is all it takes. */
public final class CommandTypes extends TypeIdResolverBase {
    private static final Map<Class<? extends Command>, String> NAMES = SealedTypes.recordsOf(Command.class)
            .collect(Collectors.toUnmodifiableMap(
                    type -> type,
                    type -> PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(type.getSimpleName())));

    public static final Map<String, Class<? extends Command>> BY_NAME =
            NAMES.keySet().stream().collect(Collectors.toUnmodifiableMap(CommandTypes::nameOf, type -> type));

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

    /**
     * Avoids Jackson because class initialisers call this, and a virtual thread that waits for one of Jackson's locks
     * inside an initialiser can hang the JVM.
     */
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

    @Override
    public String idFromValue(Object command) {
        return nameOf(command.getClass());
    }

    @Override
    public String idFromValueAndType(Object command, Class<?> type) {
        return nameOf(type);
    }

    @Override
    public @Nullable JavaType typeFromId(DatabindContext context, String name) {
        return BY_NAME.containsKey(name) ? context.constructType(BY_NAME.get(name)) : null;
    }

    @Override
    public JsonTypeInfo.Id getMechanism() {
        return JsonTypeInfo.Id.CUSTOM;
    }
}
