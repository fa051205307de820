package echoes.eventsourcing.postgres;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code maintenance} table of some schemas. Operators write its one row, and the service reads it every second. */
public record MaintenanceTable(Sql sql, List<String> schemas) {
    /**
     * @param notice what to tell players while their actions are refused
     * @param halts how many halts there have been, so that a service cannot miss a short one
     */
    public record State(@Nullable String notice, boolean halted, int halts) {}

    /** Whether every schema has been migrated far enough to have the table. */
    public boolean exists() {
        String tables = "select count(*) from pg_tables where tablename = 'maintenance' and schemaname = any (?)";
        return sql.number(tables, schemas) == schemas.size();
    }

    /** Reads one schema, since operators change them all in one transaction. */
    public State read() {
        return sql.list(
                        row -> new State(row.getString(1), row.getBoolean(2), row.getInt(3)),
                        "select notice, halted, halts from " + schemas.getFirst() + ".maintenance")
                .getFirst();
    }

    public void showNotice(String notice) {
        sql.updateEach(schemas, "update %1$s.maintenance set notice = ?", notice);
    }

    public void clearNotice() {
        sql.updateEach(schemas, "update %1$s.maintenance set notice = null");
    }

    public void halt() {
        sql.updateEach(schemas, "update %1$s.maintenance set halted = true, halts = halts + 1");
    }

    public void resume() {
        sql.updateEach(schemas, "update %1$s.maintenance set halted = false");
    }
}
