package echoes.contracts;

import java.util.stream.Stream;

/** Lists the commands and the events from their sealed interfaces, so that declaring a record is all it takes to add one. */
public final class SealedTypes {
    private SealedTypes() {}

    public static <T> Stream<Class<? extends T>> recordsOf(Class<T> root) {
        return under(root).distinct().map(type -> type.asSubclass(root));
    }

    private static Stream<Class<?>> under(Class<?> type) {
        return type.isRecord()
                ? Stream.of(type)
                : Stream.of(type.getPermittedSubclasses()).flatMap(SealedTypes::under);
    }
}
