package echoes.operations;

import static java.util.stream.Collectors.joining;

import echoes.eventsourcing.postgres.Sql;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.tools.StackConnection;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.sql.SQLException;
import java.util.List;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;

/**
 * What a backup holds. It is the archive's first entry, and each table follows in PostgreSQL's binary COPY format.
 *
 * @param migrations every service's, as {@code player 1.1}
 */
record BackupManifest(List<String> migrations, List<Table> tables) {
    BackupManifest {
        migrations = List.copyOf(migrations);
        tables = List.copyOf(tables);
    }

    /** Names are quoted as SQL needs them. */
    record Table(String name, String columns) {
        boolean holdsAllOf(Table earlier) {
            return name.equals(earlier.name) && (columns + ", ").startsWith(earlier.columns + ", ");
        }

        void copyOut(SqlSession sql, OutputStream rows) throws SQLException, IOException {
            copier(sql).copyOut("copy " + name + " (" + columns + ") to stdout (format binary)", rows);
        }

        void copyIn(SqlSession sql, InputStream rows) throws SQLException, IOException {
            copier(sql).copyIn("copy " + name + " (" + columns + ") from stdin (format binary)", rows);
        }

        private static CopyManager copier(SqlSession sql) throws SQLException {
            return sql.connection().unwrap(PGConnection.class).getCopyAPI();
        }
    }

    static final String ENTRY = "echoes-backup.json";

    /** In the order of their creation, so each follows those that it refers to. Left out is what is only about Kafka or today. */
    private static final String TABLES = """
            select format('%I.%I', nspname, relname), string_agg(quote_ident(attname), ', ' order by attnum)
            from pg_class class join pg_namespace space on space.oid = relnamespace join pg_attribute on attrelid = class.oid
            where nspname = any (?) and relkind = 'r' and attnum > 0 and not attisdropped
              and relname not in ('admin_request', 'allowance', 'flyway_schema_history', 'importing', 'maintenance', 'parked', 'rebuild', 'topic_layout')
              and relname !~ '_next$'
            group by class.oid, nspname, relname order by nspname, class.oid""";

    static BackupManifest of(SqlSession sql) {
        String migrations = Sql.union(
                StackConnection.SERVICES,
                "select '%1$s ' || version from %1$s.flyway_schema_history where version is not null");
        return new BackupManifest(
                sql.list(row -> row.getString(1), migrations + " order by 1"),
                sql.list(row -> new Table(row.getString(1), row.getString(2)), TABLES, StackConnection.SERVICES));
    }

    /** Migrations only add, so the rows of an earlier version fit the tables of a later one. */
    boolean holdsAllOf(BackupManifest earlier) {
        return migrations.containsAll(earlier.migrations)
                && earlier.tables.stream().allMatch(old -> tables.stream().anyMatch(table -> table.holdsAllOf(old)));
    }

    String tableNames() {
        return tables.stream().map(Table::name).collect(joining(", "));
    }
}
