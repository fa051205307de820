package echoes.analysis;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;

/** Opens DuckDB, which reads and writes Parquet and answers queries. */
public final class DuckDb {
    private DuckDb() {}

    /** It downloads nothing, and spills to the temporary folder beyond its share of memory. */
    public static Connection open(TempFolder temp, String memory) throws SQLException {
        Properties options = new Properties();
        options.setProperty("autoinstall_known_extensions", "false");
        options.setProperty("autoload_known_extensions", "false");
        options.setProperty("temp_directory", temp.resolve("spill").toString());
        options.setProperty("memory_limit", memory);
        options.setProperty("jdbc_stream_results", "true");
        Connection duck = DriverManager.getConnection("jdbc:duckdb:", options);
        execute(duck, "set TimeZone = 'UTC'");
        return duck;
    }

    public static void execute(Connection duck, String sql) throws SQLException {
        try (Statement statement = duck.createStatement()) {
            statement.execute(sql);
        }
    }

    public static String literal(Object text) {
        return "'" + text.toString().replace("'", "''") + "'";
    }

    public static String literals(Collection<?> texts) {
        return texts.stream().map(DuckDb::literal).collect(Collectors.joining(", "));
    }

    /**
     * A Parquet file as a table. DuckDB takes its name for a pattern, so the wildcards in it are bracketed, and by
     * default takes a folder named {@code type=bot} for a column.
     */
    public static String parquet(Path file) {
        return "read_parquet(%s, hive_partitioning = false)"
                .formatted(literal(file.toAbsolutePath().toString().replaceAll("[*?\\[]", "[$0]")));
    }

    /** A Parquet file's columns, in order. */
    public static Map<String, String> columnTypes(Connection duck, Path file) throws SQLException {
        Map<String, String> types = new LinkedHashMap<>();
        try (Statement statement = duck.createStatement();
                ResultSet columns = statement.executeQuery("describe from " + parquet(file))) {
            while (columns.next()) {
                types.put(columns.getString("column_name"), columns.getString("column_type"));
            }
        }
        return types;
    }

    /** DuckDB's own words, without the driver's preamble or the excerpt of the query. */
    public static String reason(SQLException failure) {
        return String.valueOf(failure.getMessage())
                .replaceFirst("(?s)^Invalid Input Error: Attempting to execute .*?Error: ", "")
                .replaceFirst("(?s)\\s*(LINE \\d+:|Original Line:|Possible fixes:).*", "");
    }
}
