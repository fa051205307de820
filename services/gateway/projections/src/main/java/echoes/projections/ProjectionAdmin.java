package echoes.projections;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.SqlSession;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;

/** What an operator's commands do to the gateway's projections, and to the runs in them. */
public record ProjectionAdmin(SqlSession sql, List<Projection> projections) {
    /** The table of versions. A gateway writes to it at start, so its rows do not mean that an installation has data. */
    public static final String VERSIONS = "gateway.projection";

    /** @param runs how many runs the slowest of the projections has been through */
    public record Progress(long runs, boolean finished) {}

    /**
     * Asks the gateways to fold every run again. A new version that they are building starts over. A version newer than this
     * build's is given up, which is how a rollback gets its own rows back.
     */
    public void requestRebuild() {
        String request = """
                update gateway.projection set version = least(version, ?), building = least(coalesce(building, version), ?),
                    reached = default, runs = default, rejected = default where name = ?""";
        sql.inTransaction(() -> {
            sql.update(ProjectionTable.EXCLUSIVE_LOCK);
            projections.forEach(each -> sql.update(request, each.version(), each.version(), each.name()));
        });
    }

    public Progress progress() {
        String query =
                "select min(runs), count(*) filter (where building is null) from gateway.projection where name = any (?)";
        return sql.list(row -> new Progress(row.getLong(1), row.getInt(2) == projections.size()), query, names())
                .getFirst();
    }

    /** The runs that the last rebuild passed over, since PostgreSQL would not take their rows. */
    public List<String> rejected() {
        String query = "select distinct unnest(rejected) from gateway.projection where name = any (?)";
        return sql.list(row -> row.getString(1), query, names());
    }

    /** A backup holds no half-built tables, so the gateways must begin any such work again. */
    public void afterRestore() {
        sql.update("update gateway.projection set building = null");
    }

    /** The guests' runs that nobody else can see. A run whose player has no account here was imported, and is left out. */
    public List<RunId> privateRunsOfGuests() {
        Set<UUID> guests = Set.copyOf(
                sql.ids(
                        "select id from gateway.account except select account from gateway.profile except select account from gateway.identity"));
        Set<RunId> open = new HashSet<>();
        sql.ids("select run from gateway.share").forEach(run -> open.add(new RunId(run)));
        projections.stream()
                .filter(Projection::publishesRuns)
                .flatMap(each -> new ProjectionCheck(each, sql).storedRuns(Set.of()))
                .forEach(open::add);
        return RunSummaries.list(sql).stream()
                .filter(listed -> guests.contains(listed.player()) && !open.contains(listed.run()))
                .map(RunSummaries.Listed::run)
                .toList();
    }

    /** Deletes what the gateway keeps of runs whose events are being deleted, while the services are halted. */
    public void delete(List<RunId> runs) {
        List<UUID> ids = runs.stream().map(RunId::value).toList();
        projections.forEach(each -> new ProjectionTable(each, ProjectionTable.LIVE, sql::update).delete(ids));
        // Marking the runs as stale makes the gateway delete their rows from the next tables too, before it switches to
        // those.
        sql.update("""
                insert into gateway.stale_run select name, unnest(?::uuid[]) from gateway.projection
                where building > version on conflict do nothing""", ids);
        sql.update("update gateway.account set current_run = null where current_run = any (?::uuid[])", ids);
    }

    private List<String> names() {
        return projections.stream().map(Projection::name).toList();
    }
}
