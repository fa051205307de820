package echoes.projections;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.Sql;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Compares a projection's stored rows with what its fold gives, for {@code verify}. */
public record ProjectionCheck(Projection projection, Sql sql) {
    /** @param run one of the runs that should have been counted, if there is any */
    public record Miscount(String run, String problem) {}

    /** Whether the stored rows are of this build's version. Rows of another version cannot be compared with its fold. */
    public boolean isComparable() {
        String query = "select count(*) from gateway.projection where name = ? and version = ?";
        return sql.number(query, projection.name(), projection.version()) > 0;
    }

    /** @param only the runs that are wanted, or none for all */
    public Stream<RunId> storedRuns(Set<RunId> only) {
        String query = "select distinct %1$s from %2$s where ? or %1$s = any (?::uuid[])"
                .formatted(projection.runColumn(), table());
        return sql.ids(query, only.isEmpty(), only).stream().map(RunId::new);
    }

    /** @param playedOn whether the run has later events, which may have added rows or filled in their null columns */
    public Optional<String> difference(ProjectedRun run, boolean playedOn) {
        JsonNode given;
        try {
            given = ProjectionTable.COLUMNS.valueToTree(projection.fold(run));
        } catch (RuntimeException damage) {
            return Optional.of("the run cannot be folded into " + table() + ": " + damage);
        }
        // One statement sees a withdrawal and its rows together, and PostgreSQL writes both sides' values alike.
        String both =
                "select json_build_array((select json_agg(r) from (select %s from %s where %s = ?) r), (select json_agg(r) from (%s) r))"
                        .formatted(
                                given.isEmpty() ? "1" : ProjectionTable.columnsOf(given),
                                table(),
                                projection.runColumn(),
                                given.isEmpty()
                                        ? "select where ?::text is null"
                                        : ProjectionTable.selectGiven(projection, given));
        JsonNode sides = sql.list(row -> parse(row.getString(1)), both, run.id(), given.toString())
                .getFirst();
        List<JsonNode> stored = sides.get(0).valueStream().toList();
        List<JsonNode> folded = sides.get(1).valueStream().toList();
        if (stored.size() < folded.size() || (stored.size() > folded.size() && !playedOn)) {
            return Optional.of(
                    "%s has %d rows of the run, and should have %d".formatted(table(), stored.size(), folded.size()));
        }
        // Each folded row is compared with the stored row that is most like it.
        return folded.stream()
                .flatMap(row -> stored.stream()
                        .map(other -> differences(row, other, playedOn))
                        .min(Comparator.comparingInt(List::size))
                        .orElseThrow()
                        .stream())
                .findFirst();
    }

    private List<String> differences(JsonNode folded, JsonNode stored, boolean playedOn) {
        return folded.propertyStream()
                .filter(column -> !column.getValue().equals(stored.get(column.getKey())))
                .filter(column -> !(playedOn && column.getValue().isNull()))
                .map(column -> "%s is %s, but %s has %s"
                        .formatted(column.getKey(), column.getValue(), table(), stored.get(column.getKey())))
                .toList();
    }

    public List<Miscount> miscounts() {
        return projection
                .counts()
                .map(counts -> sql.list(row -> new Miscount(row.getString(1), row.getString(2)), """
                select coalesce(run, 'unknown'), format('gateway.%1$s counts %%s for (%2$s) = %%s, but %3$s has %%s',
                    coalesce(runs, 0), row(%2$s), coalesce(lines, 0))
                from gateway.%1$s full join (
                    select %2$s, count(*) as lines, min(%4$s::text) as run from %3$s group by %2$s) stored using (%2$s)
                where coalesce(runs, 0) <> coalesce(lines, 0) order by %2$s""".formatted(
                                counts.table(), counts.columns(), table(), projection.runColumn())))
                .orElse(List.of());
    }

    private String table() {
        return "gateway." + projection.name();
    }

    private static JsonNode parse(String json) {
        try {
            return ProjectionTable.COLUMNS.readTree(json);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
