package echoes.projections;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonAutoDetect.Visibility;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.std.ToStringSerializer;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * Writes any projection's rows and keeps their counts. The SQL is native, since an entity has one table and a new version
 * is built in another, and since any number of rows must go in one statement.
 *
 * @param suffix {@link #LIVE} or {@link #NEXT}
 */
public record ProjectionTable(Projection projection, String suffix, Updater sql) {
    /** Runs a statement in the caller's transaction, through Hibernate in the gateway and JDBC in a tool. */
    public interface Updater {
        void update(String statement, Object... parameters);
    }

    /** The tables that queries read. */
    public static final String LIVE = "";

    /** The tables in which a new version is being built. */
    public static final String NEXT = "_next";

    /** The projector takes this shared lock, so replicas can write at the same time. The table serves only as a lock. */
    public static final String SHARED_LOCK = "lock table gateway.rebuild in row share mode";

    /** Every other writer takes this lock, so that its transaction never overlaps one of the projector's. */
    public static final String EXCLUSIVE_LOCK = "lock table gateway.rebuild in exclusive mode";

    /** Writes an entity's fields as its columns, and an enum by its name, as Hibernate reads it. */
    static final ObjectMapper COLUMNS = JsonMapper.builder()
            .disable(MapperFeature.USE_ANNOTATIONS)
            .visibility(PropertyAccessor.FIELD, Visibility.ANY)
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .addModule(new SimpleModule().addSerializer(Instant.class, ToStringSerializer.instance))
            .build();

    /** Leaves alone any row whose key is stored already. */
    public void insert(List<?> rows) {
        if (!rows.isEmpty()) {
            JsonNode json = COLUMNS.valueToTree(rows);
            String insert = "insert into %s (%s) %s on conflict do nothing"
                    .formatted(table(), columnsOf(json), selectGiven(projection, json));
            change(insert, "", json.toString());
        }
    }

    public void delete(Collection<UUID> runs) {
        if (!runs.isEmpty()) {
            String delete =
                    "delete from %s where %s = any (cast(? as uuid[]))".formatted(table(), projection.runColumn());
            change(delete, "-", (Object) runs.toArray(UUID[]::new));
        }
    }

    /** Deletes by a range of run ids, which also finds rows whose run does not exist. */
    public void delete(UUID after, UUID upTo) {
        change(
                "delete from %1$s where %2$s > ? and %2$s <= ?".formatted(table(), projection.runColumn()),
                "-",
                after,
                upTo);
    }

    public void recount() {
        projection.counts().ifPresent(counts -> {
            sql.update("delete from gateway." + counts.table() + suffix);
            sql.update(addTo(counts, "", table()));
        });
    }

    /** Returns a query that turns one JSON parameter into rows of the table, leaving out those of withdrawn runs. */
    static String selectGiven(Projection projection, JsonNode rows) {
        String select =
                "select %s from json_populate_recordset(cast(null as gateway.%s), cast(cast(? as text) as json)) given"
                        .formatted(columnsOf(rows), projection.name());
        return projection.publishesRuns()
                ? select + " where not exists (select from gateway.withdrawal where withdrawal.run = given."
                        + projection.runColumn() + ")"
                : select;
    }

    static String columnsOf(JsonNode rows) {
        return rows.get(0).propertyStream().map(Map.Entry::getKey).collect(joining("\", \"", "\"", "\""));
    }

    private void change(String statement, String sign, Object... parameters) {
        sql.update(
                projection
                        .counts()
                        .map(counts ->
                                "with changed as (" + statement + " returning *) " + addTo(counts, sign, "changed"))
                        .orElse(statement),
                parameters);
    }

    /** Returns SQL that adjusts the counts. It goes in key order, so that two replicas cannot deadlock. */
    private String addTo(Projection.Counts counts, String sign, String rows) {
        return """
                insert into gateway.%1$s as counts (%2$s, runs) select %2$s, %3$scount(*) from %4$s group by %2$s order by %2$s
                on conflict (%2$s) do update set runs = counts.runs + excluded.runs""".formatted(counts.table() + suffix, counts.columns(), sign, rows);
    }

    private String table() {
        return "gateway." + projection.name() + suffix;
    }
}
