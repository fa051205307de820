package echoes.projections;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.contracts.Json;
import echoes.contracts.command.Origin;
import echoes.contracts.event.Ending;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.Sql;
import echoes.view.api.Result;
import echoes.view.api.Statistics;
import echoes.view.fold.RunDigest;
import jakarta.persistence.AttributeConverter;
import jakarta.persistence.Convert;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.hibernate.annotations.ColumnTransformer;
import org.jspecify.annotations.Nullable;

/** One row for each run. The run list, lifetime statistics, ghosts and the boards' lines are read from it. */
public final class RunSummaries implements Projection {
    @Entity(name = "RunSummary")
    public static class Row {
        @Id
        UUID id;

        UUID player;
        Instant startedAt;

        @Enumerated(EnumType.STRING)
        Origin origin;

        String ship;
        boolean daily;
        String world;

        /** This and all below are null until the run ends. */
        @Enumerated(EnumType.STRING)
        @Nullable
        Ending ending;

        @Nullable
        Instant endedAt;

        @Nullable
        Integer score, hours, relics, metres, passages, expeditions, fightsWon;

        /** Only a person's run that was played out has a route, and so a ghost. */
        @Convert(converter = RouteText.class)
        @ColumnTransformer(read = "cast(route as varchar)")
        @Nullable
        List<Result.Stop> route;
    }

    /** Hibernate Reactive can map a JSON object, but not an array of them. */
    public static class RouteText implements AttributeConverter<@Nullable List<Result.Stop>, @Nullable String> {
        @Override
        public @Nullable String convertToDatabaseColumn(@Nullable List<Result.Stop> route) {
            return route == null ? null : new String(Json.write(route), UTF_8);
        }

        @Override
        public @Nullable List<Result.Stop> convertToEntityAttribute(@Nullable String json) {
            return json == null ? null : List.of(Json.read(json.getBytes(UTF_8), Result.Stop[].class));
        }
    }

    public record Listed(RunId run, UUID player, Origin origin, boolean ended) {}

    /** Every run and its owner, for tools. */
    public static List<Listed> list(Sql sql) {
        return sql.list(
                row -> new Listed(
                        RunId.parse(row.getString(1)),
                        row.getObject(2, UUID.class),
                        Origin.valueOf(row.getString(3)),
                        row.getBoolean(4)),
                "select id, player, origin, ending is not null from gateway.run_summary");
    }

    @Override
    public String name() {
        return "run_summary";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public String runColumn() {
        return "id";
    }

    @Override
    public List<Row> fold(ProjectedRun run) {
        RunStarted start = run.start();
        Row row = new Row();
        row.id = run.id();
        row.player = start.player().value();
        row.startedAt = run.startedAt();
        row.origin = start.origin();
        // PostgreSQL's text cannot hold a NUL.
        row.ship = start.ship().replace('\0', '?');
        row.daily = start.daily() != null;
        row.world = BoardKeys.worldOf(start);
        run.digest().ifPresent(digest -> finish(row, digest));
        return List.of(row);
    }

    private static void finish(Row row, RunDigest run) {
        Statistics done = run.statistics();
        row.ending = run.end().ending();
        row.endedAt = run.endedAt();
        row.score = run.end().score();
        row.hours = run.end().clock().count();
        row.relics = run.relics();
        row.metres = done.distanceWalked();
        row.passages = done.passages();
        row.expeditions = done.expeditions();
        row.fightsWon = done.fightsWon();
        boolean hasGhost = row.origin == Origin.HUMAN && row.ending != Ending.ABANDONED && done.passages() > 0;
        row.route = hasGhost ? run.route() : null;
    }
}
