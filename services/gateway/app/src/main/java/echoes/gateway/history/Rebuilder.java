package echoes.gateway.history;

import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.quarkus.Chores;
import echoes.eventsourcing.quarkus.Database;
import echoes.eventsourcing.quarkus.PostgresJournal;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/**
 * Folds the projections afresh from the history, when an operator has put a row in {@code rebuild}. It goes through the
 * runs by id, a slice at a time. The projector waits while a slice is folded, so the slice is up to date when one
 * transaction puts it in place of the old. Any replica can take the next slice.
 */
@Singleton
final class Rebuilder {
    /** What the projector's transactions begin with. */
    static final String TAKE_TURNS = "lock table gateway.rebuild in row share mode";

    private static final int SLICE = 50;
    private static final UUID LAST = new UUID(-1, -1);
    private static final String RUNS =
            "select distinct run_id from journal where run_id > ? order by run_id limit " + SLICE;

    private final Database database;
    private final PostgresJournal history;
    private final Projections projections;

    Rebuilder(Database database, PostgresJournal history, Projections projections) {
        this.database = database;
        this.history = history;
        this.projections = projections;
    }

    void start(@Observes StartupEvent event, Chores chores) {
        chores.everySecond("rebuilding", () -> {
            for (List<UUID> reached = reached(); !reached.isEmpty(); reached = reached()) {
                foldSliceAfter(reached.getFirst());
            }
        });
    }

    private void foldSliceAfter(UUID after) {
        List<UUID> runs = new ArrayList<>();
        database.holding("rebuild", () -> {
            runs.addAll(ids(RUNS, after));
            List<Envelope> events = history.load(runs.stream().map(RunId::new).toList()).values().stream()
                    .flatMap(stored -> GaplessPrefixes.prefixOf(stored).stream())
                    .toList();
            projections.replace(after, endOf(runs), events, runs.size() < SLICE);
        });
        database.run("update rebuild set reached = ?, runs = runs + ?, finished = ? where reached = ?", statement -> {
            statement.setObject(1, endOf(runs));
            statement.setInt(2, runs.size());
            statement.setBoolean(3, runs.size() < SLICE);
            statement.setObject(4, after);
            return statement.executeUpdate();
        });
    }

    private static UUID endOf(List<UUID> slice) {
        return slice.size() < SLICE ? LAST : slice.getLast();
    }

    private List<UUID> reached() {
        return ids("select reached from rebuild where finished = ?", false);
    }

    private List<UUID> ids(String sql, Object parameter) {
        return database.run(sql, statement -> {
            statement.setObject(1, parameter);
            List<UUID> ids = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    ids.add(rows.getObject(1, UUID.class));
                }
            }
            return ids;
        });
    }
}
