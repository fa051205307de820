package echoes.analysis.store;

import echoes.analysis.stream.InOrder;
import echoes.contracts.Services;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.JournalRows;
import echoes.eventsourcing.RunId;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** An import's transaction. Events wait in a temporary table, and reach the journals together or not at all. */
final class Staging implements AutoCloseable {
    /**
     * @param had the last seq of each run that the journals had already
     * @param inDoubt the runs of an import that was stopped, which Kafka may lack though the journals have them
     */
    record Added(long events, Map<RunId, Integer> had, Set<RunId> inDoubt) {}

    private static final String INSERT = "insert into staged with given (" + JournalRows.COLUMNS + ") as ("
            + JournalRows.GIVEN + ") select *, seq = ? from given";

    private final Connection database;

    Staging(Connection database) throws SQLException {
        this.database = database;
        database.setAutoCommit(false);
        execute("create temporary table staged on commit drop as select " + JournalRows.COLUMNS
                + ", true as is_last from player.journal with no data");
    }

    void add(List<EventEnvelope> run) {
        try (PreparedStatement insert = database.prepareStatement(INSERT)) {
            JournalRows.give(insert, run);
            insert.setInt(15, run.getLast().seq());
            insert.executeUpdate();
        } catch (SQLException failure) {
            throw JournalReader.unavailable(failure);
        }
    }

    Added commit(Map<String, byte[]> gamedata) throws SQLException {
        execute("analyze staged");
        Set<RunId> inDoubt = lastSeqs("player.importing using (run_id)").keySet();
        execute("""
                insert into player.importing select run_id, seq from staged where is_last
                on conflict (run_id) do update set seq = greatest(importing.seq, excluded.seq)""");
        Map<RunId, Integer> had = new HashMap<>();
        long added = 0;
        for (String service : Services.DECIDING) {
            requireNoConflict(service);
            lastSeqs("%1$s.journal as had using (run_id, seq) where had.source = '%1$s'".formatted(service))
                    .forEach((run, seq) -> had.merge(run, seq, Math::max));
            // A run that stops at a handover is left for its holder to journal, which it does with its decision.
            added += number("""
                    with added as (
                        insert into %1$s.journal (%2$s) select %2$s from staged
                        where '%1$s' = any (string_to_array(folded_by, ',')) and not (is_last and next = '%1$s')
                          and not exists (select from %1$s.journal as had where (had.run_id, had.seq) = (staged.run_id, staged.seq))
                        returning source)
                    select count(*) from added where source = '%1$s'""".formatted(service, JournalRows.COLUMNS));
        }
        try (PreparedStatement insert = database.prepareStatement(
                "insert into player.gamedata (hash, bundle) values (?, ?) on conflict do nothing")) {
            for (Map.Entry<String, byte[]> bundle : gamedata.entrySet()) {
                insert.setString(1, bundle.getKey());
                insert.setBytes(2, bundle.getValue());
                insert.executeUpdate();
            }
        }
        database.commit();
        return new Added(added, had, inDoubt);
    }

    /** Ends the doubt that {@link #commit} records, unless a stopped import had more of the run. */
    static void markPublished(Connection database, Map<RunId, InOrder.Head> heads) throws SQLException {
        try (PreparedStatement delete = database.prepareStatement("""
                delete from player.importing using unnest(?::text[]::uuid[], ?::int[]) as published (run, up_to)
                where run_id = run and seq <= up_to""")) {
            delete.setObject(1, JournalRows.texts(heads.keySet(), RunId::toString));
            delete.setObject(2, JournalRows.numbers(heads.values(), InOrder.Head::seq));
            delete.executeUpdate();
        }
    }

    private Map<RunId, Integer> lastSeqs(String joined) throws SQLException {
        Map<RunId, Integer> last = new HashMap<>();
        try (Statement sql = database.createStatement();
                ResultSet runs = sql.executeQuery(
                        "select run_id, max(staged.seq) from staged join " + joined + " group by run_id")) {
            while (runs.next()) {
                last.put(new RunId(runs.getObject(1, UUID.class)), runs.getInt(2));
            }
        }
        return last;
    }

    /** Materialized, or the limit has PostgreSQL walk the whole journal in the hope of an early conflict. */
    private void requireNoConflict(String service) throws SQLException {
        try (Statement sql = database.createStatement();
                ResultSet conflict = sql.executeQuery("""
                        with conflict as materialized (
                            select run_id, seq from staged join %s.journal as had using (run_id, seq)
                            where (had.type, had.time, had.command, had.next, had.body)
                                  is distinct from (staged.type, staged.time, staged.command, staged.next, staged.body))
                        select * from conflict order by run_id, seq limit 1""".formatted(service))) {
            if (conflict.next()) {
                throw new IllegalArgumentException("the stack already has run " + conflict.getString(1)
                        + ", with another event at seq " + conflict.getInt(2));
            }
        }
    }

    private long number(String query) throws SQLException {
        try (Statement sql = database.createStatement();
                ResultSet result = sql.executeQuery(query)) {
            result.next();
            return result.getLong(1);
        }
    }

    private void execute(String statement) throws SQLException {
        try (Statement sql = database.createStatement()) {
            sql.execute(statement);
        }
    }

    /** Rolls back, unless committed. */
    @Override
    public void close() throws SQLException {
        database.close();
    }
}
