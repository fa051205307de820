package echoes.analysis.store;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Origin;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.Sql;
import java.sql.Timestamp;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/** Reads the gateway's list of runs and its leaderboards. */
public record ReadModelReader(Sql sql) {
    public record Listed(RunId run, PlayerId player, Origin origin, boolean ended) {}

    public List<Listed> listed() {
        return sql.list(
                row -> new Listed(
                        new RunId(row.getObject(1, UUID.class)),
                        new PlayerId(row.getObject(2, UUID.class)),
                        Origin.valueOf(row.getString(3)),
                        row.getBoolean(4)),
                "select id, player, origin, ending is not null from gateway.run_summary");
    }

    /** @param only the runs that are wanted, or none for all */
    public List<RunId> listedIds(Set<RunId> only) {
        return sql
                .ids("select id from gateway.run_summary where ? or id = any (?::uuid[])", only.isEmpty(), only)
                .stream()
                .map(RunId::new)
                .toList();
    }

    /** The run's line in the gateway's list of runs, if it has one, by column. */
    public List<Map<String, Object>> summaryOf(RunId run) {
        return rows("select * from gateway.run_summary where id = ?", run.value());
    }

    /** Its lines on the leaderboards. */
    public List<Map<String, Object>> rankingsOf(RunId run) {
        return rows("select * from gateway.ranking where run = ?", run.value());
    }

    /** Whether its owner has taken it off them. */
    public boolean isWithdrawn(RunId run) {
        return !rows("select run from gateway.withdrawal where run = ?", run.value())
                .isEmpty();
    }

    /** The scores on a board whose count, from which ranks are summed, is not that of the board's lines. */
    public List<Map<String, Object>> miscountedScores() {
        return rows("""
                select board, -deficit as score, coalesce(runs, 0) as counted, coalesce(lines, 0) as lines, run
                from gateway.score_count full join (
                    select board, deficit, count(*) as lines, min(run::text) as run from gateway.ranking group by 1, 2
                ) as ranked using (board, deficit)
                where coalesce(runs, 0) <> coalesce(lines, 0) order by 1, 2""");
    }

    /** Null columns are left out. */
    private List<Map<String, Object>> rows(String query, Object... parameters) {
        return sql.list(
                row -> {
                    Map<String, Object> columns = new HashMap<>();
                    for (int column = 1; column <= row.getMetaData().getColumnCount(); column++) {
                        Object value = row.getObject(column);
                        if (value != null) {
                            columns.put(
                                    row.getMetaData().getColumnLabel(column),
                                    value instanceof Timestamp time ? time.toInstant() : value);
                        }
                    }
                    return columns;
                },
                query,
                parameters);
    }
}
