package echoes.analysis.stream;

import static java.util.Objects.requireNonNull;

import echoes.analysis.Plural;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Where the columns are in a table, which may have them in any order, and others among them. */
final class Header {
    private final Map<Column, Integer> places = new EnumMap<>(Column.class);

    Header(Path file, List<String> names) {
        for (int place = 0; place < names.size(); place++) {
            Column column = columnNamed(names.get(place));
            if (column != null && places.put(column, place) != null) {
                throw new IllegalArgumentException(file + " has two columns named " + column.key());
            }
        }
        List<String> lacking = Column.ALL.stream()
                .filter(column -> !places.containsKey(column))
                .map(Column::key)
                .toList();
        if (!lacking.isEmpty()) {
            throw new IllegalArgumentException(
                    file + " is not a whole export: it lacks " + Plural.listed(lacking, "column"));
        }
    }

    static @Nullable Column columnNamed(String name) {
        return Column.withKey(name.replace("\uFEFF", "").strip().toLowerCase(Locale.ROOT));
    }

    int placeOf(Column column) {
        return requireNonNull(places.get(column));
    }
}
