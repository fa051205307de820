package echoes.analysis.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.analysis.DuckDb;
import echoes.contracts.event.EventType;
import echoes.contracts.gamedata.Bundle;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.stream.Collectors;
import org.duckdb.DuckDBFunctions;

/** Gives SQL the services' own upcasters, so that every view has old events and game data in today's shape. */
final class Upcasting {
    private Upcasting() {}

    static void register(Connection duck) throws SQLException {
        DuckDBFunctions.scalarFunction()
                .withName("upcast_gamedata")
                .withParameter(String.class)
                .withReturnType(String.class)
                .withFunction((String bundle) -> new String(Bundle.upcast(bundle.getBytes(UTF_8)), UTF_8))
                .register(duck);
        DuckDBFunctions.scalarFunction()
                .withName("upcast_event")
                .withParameters(String.class, Integer.class, String.class)
                .withReturnType(String.class)
                .withVectorizedFunction((rows, out) -> rows.stream()
                        .forEach(row -> out.setString(
                                row,
                                upcast(
                                        rows.vector(0).getString(row),
                                        rows.vector(1).getInt(row),
                                        rows.vector(2).getString(row)))))
                .register(duck);
        // Only the events that are out of date pay for a call into Java.
        String outdated = EventType.ALL.values().stream()
                .filter(type -> type.versions().version() > 1)
                .map(type -> "(type = '%s' and version < %d)"
                        .formatted(type.name(), type.versions().version()))
                .collect(Collectors.joining(" or "));
        DuckDb.execute(
                duck,
                "create macro input.upcast(type, version, data) as case when " + outdated
                        + " then upcast_event(type, version, data) else data end");
    }

    private static String upcast(String type, int version, String data) {
        return new String(EventType.named(type).versions().upcast(version, data.getBytes(UTF_8)), UTF_8);
    }
}
