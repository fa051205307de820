package echoes.system.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.system.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each table has one owner, and no other source names it in SQL. The tables are those that the migrations create. */
class TableOwnersTest {
    private static final String RUNTIME = "libs/eventsourcing/postgres/";
    private static final String GATEWAY = "services/gateway/";

    /** Their SQL is DuckDB's, over views of an export. */
    private static final Pattern NOT_POSTGRES = Pattern.compile("tools/analysis/.*/(sql|report)/.*");

    private static final Pattern CREATED = Pattern.compile("(?m)^create (?:unlogged )?table (\\w+)");
    private static final Pattern COMMENT = Pattern.compile("(?s)/\\*.*?\\*/|(?m:^\\s*//[^\\n]*)");

    /** A keyword of SQL, and then a table, whose schema may be written out, a placeholder, or concatenated. */
    private static final Pattern NAMED = Pattern.compile(
            "\\b(?:from|join|into|update|table|truncate|copy) +((?:[\\w%$]+|\"\\s*\\+[^\";]+\")\\.)?(\\w+)");

    @Test
    void noSourceNamesAnotherModulesTable() throws IOException {
        Map<String, String> owners = new HashMap<>();
        for (Path migration : files(".sql", "/src/main/resources/db/migration/")) {
            // The player service's two tables are the runtime's too. They are created there because no other service
            // has them.
            String owner = Cli.CHECKOUT.relativize(migration).startsWith(GATEWAY) ? GATEWAY : RUNTIME;
            CREATED.matcher(Files.readString(migration)).results().forEach(table -> owners.put(table.group(1), owner));
        }
        assertThat(owners).containsEntry("journal", RUNTIME).containsEntry("account", GATEWAY);

        List<String> trespasses = new ArrayList<>();
        for (Path source : files(".java", "/src/main/java/")) {
            String path = Cli.CHECKOUT.relativize(source).toString();
            if (!NOT_POSTGRES.matcher(path).matches()) {
                foreignTables(path, Files.readString(source), owners)
                        .forEach(table -> trespasses.add(path + " names " + table));
            }
        }
        assertThat(trespasses)
                .as("Call the table's owner instead, and add a method there if none fits")
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"select seq from journal where run_id = ?\"",
                "\"delete from %1$s.journal\"",
                "\"select 1 from \" + schema + \".journal\"",
                "\"insert into gateway.account values (?)\""
            })
    void everyWayOfNamingATableIsNoticed(String source) {
        assertThat(foreignTables("tools/any", source, Map.of("journal", RUNTIME, "account", GATEWAY)))
                .hasSize(1);
    }

    /** The gateway's tables have everyday names, but nobody else can reach one without its schema. */
    private static List<String> foreignTables(String path, String source, Map<String, String> owners) {
        return NAMED.matcher(COMMENT.matcher(source).replaceAll(""))
                .results()
                .filter(use -> !path.startsWith(owners.getOrDefault(use.group(2), "")))
                .filter(use -> use.group(1) != null || owners.get(use.group(2)).equals(RUNTIME))
                .map(use -> use.group(2))
                .distinct()
                .toList();
    }

    private static List<Path> files(String extension, String under) throws IOException {
        List<Path> found = new ArrayList<>();
        for (String group : List.of("libs", "services", "tools")) {
            try (Stream<Path> paths = Files.walk(Cli.CHECKOUT.resolve(group))) {
                paths.filter(path -> path.toString().endsWith(extension)
                                && path.toString().contains(under))
                        .forEach(found::add);
            }
        }
        return found;
    }
}
