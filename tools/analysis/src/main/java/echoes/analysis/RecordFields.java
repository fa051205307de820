package echoes.analysis;

import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import java.lang.reflect.RecordComponent;
import org.jspecify.annotations.Nullable;

/** Names and fields of the contracts' records, as JSON has them. */
public final class RecordFields {

    private RecordFields() {}

    public static boolean isOptional(RecordComponent field) {
        return field.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    public static String snakeCase(String name) {
        return PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(name);
    }
}
