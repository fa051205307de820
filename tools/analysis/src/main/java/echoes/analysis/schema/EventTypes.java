package echoes.analysis.schema;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import echoes.contracts.event.Event;
import java.lang.reflect.RecordComponent;
import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The contracts' event records, found by reflection so that nothing here lists them. */
public final class EventTypes {
    /** By the name that events carry as their type. */
    public static final SortedMap<String, Class<?>> ALL = find();

    private EventTypes() {}

    private static SortedMap<String, Class<?>> find() {
        SortedMap<String, Class<?>> types = new TreeMap<>();
        for (Class<?> family : Event.class.getPermittedSubclasses()) {
            for (Class<?> type : family.getPermittedSubclasses()) {
                types.put(type.getSimpleName(), type);
            }
        }
        return Collections.unmodifiableSortedMap(types);
    }

    public static boolean isOptional(RecordComponent field) {
        return field.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    public static String snakeCase(String name) {
        return PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(name);
    }
}
