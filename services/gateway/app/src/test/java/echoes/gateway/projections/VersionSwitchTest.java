package echoes.gateway.projections;

import static echoes.gateway.TestGateway.GATEWAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import echoes.contracts.UnknownVersion;
import echoes.contracts.event.Event;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Rejected;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.gateway.database.Database;
import echoes.harness.Player;
import echoes.projections.ProjectedRun;
import echoes.projections.Projection;
import echoes.projections.ProjectionAdmin;
import echoes.projections.ProjectionCheck;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Replicas with different versions of a projection share one database. The running gateway is among them, as one that does
 * not have the projection at all.
 */
@QuarkusTest
class VersionSwitchTest {
    /** A row for a run's start, its first passing of time and its end, each marked with the version that folded it. */
    private record Milestones(int version, Consumer<UUID> onFold) implements Projection {
        record Row(UUID run, String milestone, int version) {}

        Milestones(int version) {
            this(version, _ -> {});
        }

        @Override
        public String name() {
            return "milestone";
        }

        @Override
        public List<Class<? extends Event>> triggers() {
            return List.of(TimeAdvanced.class);
        }

        @Override
        public boolean publishesRuns() {
            return true;
        }

        @Override
        public Optional<Counts> counts() {
            return Optional.of(new Counts("milestone_count", "milestone, version"));
        }

        @Override
        public List<Row> fold(ProjectedRun run) {
            onFold.accept(run.id());
            List<Row> rows = new ArrayList<>(List.of(new Row(run.id(), "start", version)));
            if (!run.events(TimeAdvanced.class).isEmpty()) {
                rows.add(new Row(run.id(), "time", version));
            }
            run.digest().ifPresent(_ -> rows.add(new Row(run.id(), "end", version)));
            return rows;
        }
    }

    /** A real projection, as the next release would have it. */
    private record NextVersion(Projection real) implements Projection {
        @Override
        public String name() {
            return real.name();
        }

        @Override
        public int version() {
            return real.version() + 1;
        }

        @Override
        public List<?> fold(ProjectedRun run) {
            return real.fold(run);
        }

        @Override
        public String runColumn() {
            return real.runColumn();
        }

        @Override
        public boolean publishesRuns() {
            return real.publishesRuns();
        }

        @Override
        public Optional<Counts> counts() {
            return real.counts();
        }
    }

    private final class Replica {
        final ProjectionWriter writer;
        final Rebuilder rebuilder;

        Replica(List<Projection> projections) {
            writer = new ProjectionWriter(projections, database, history);
            rebuilder = new Rebuilder(history, database, writer);
        }

        Replica(Milestones milestones) {
            this(Stream.concat(Projection.all().stream(), Stream.of(milestones)).toList());
        }

        /** Takes the run's events in place of the running gateway, whose mark on the run is removed. */
        void project(Player player) {
            List<EventEnvelope> events = eventsOf(player);
            sql.update("delete from stale_run where run = ?", idOf(player).value());
            writer.apply(events);
        }

        /** Stops short of the switch. */
        void foldEveryRun() {
            while (GATEWAY.sql(
                            "select name from projection, journal where building is not null and run_id > reached limit 1")
                    .isPresent()) {
                rebuilder.step();
            }
        }
    }

    @Inject
    Database database;

    @Inject
    PostgresJournal history;

    @Inject
    DataSource connections;

    private SqlSession sql;

    @BeforeEach
    void migrate() throws SQLException {
        sql = new SqlSession(connections.getConnection());
        GATEWAY.sql("create table milestone (run uuid, milestone text, version int, primary key (run, milestone))");
        GATEWAY.sql("create index milestone_in_order on milestone (milestone, run desc) where version > 0");
        GATEWAY.sql(
                "create table milestone_count (milestone text, version int, runs int, primary key (milestone, version))");
    }

    @AfterEach
    void removeTheProjection() {
        try (SqlSession _ = sql) {
            sql.update("delete from projection where name = 'milestone'");
            sql.update("delete from stale_run where projection = 'milestone'");
            sql.update("drop table if exists milestone, milestone_count, milestone_next, milestone_count_next");
        }
    }

    private static RunId idOf(Player player) {
        return RunId.parse(player.run());
    }

    private List<EventEnvelope> eventsOf(Player player) {
        // This waits for the running gateway's projector.
        player.get("/api/runs").then().statusCode(200);
        return Objects.requireNonNull(history.load(List.of(idOf(player))).get(idOf(player)));
    }

    private Player stored(Player player) {
        eventsOf(player);
        return player;
    }

    private List<String> rowsOf(Player player) {
        return sql.list(
                row -> row.getString(1),
                "select milestone || version from milestone where run = ?",
                idOf(player).value());
    }

    private void assertVerifies(Projection projection, Player... players) {
        ProjectionCheck check = new ProjectionCheck(projection, sql);
        assertThat(check.isComparable()).isTrue();
        assertThat(check.miscounts()).isEmpty();
        for (Player player : players) {
            assertThat(check.difference(new ProjectedRun(eventsOf(player)), false))
                    .isEmpty();
        }
    }

    @Test
    void aNewProjectionBuildsItselfAndCatchesUpWithAReplicaThatLacksIt() {
        Player earlier = GATEWAY.playing("earlier");
        earlier.act("abandon");
        Player later = stored(GATEWAY.playing("later"));
        Replica upgraded = new Replica(new Milestones(1));

        upgraded.rebuilder.catchUp();
        assertThat(rowsOf(earlier)).contains("start1", "end1");
        assertThat(rowsOf(later)).containsExactly("start1");

        later.act("wait");
        stored(later);
        assertThat(new ProjectionCheck(new Milestones(1), sql).difference(new ProjectedRun(eventsOf(later)), false))
                .contains("gateway.milestone has 1 rows of the run, and should have 2");
        upgraded.rebuilder.catchUp();
        assertThat(rowsOf(later)).containsExactlyInAnyOrder("start1", "time1");
        assertVerifies(new Milestones(1), earlier, later);
    }

    @Test
    void theOldVersionAnswersUntilTheNewOneHasAllThatEitherReplicaWrote() {
        Player onOld = stored(GATEWAY.playing("on old"));
        Player onNew = stored(GATEWAY.playing("on new"));
        Player withdrawn = stored(GATEWAY.playing("withdrawn"));
        Replica old = new Replica(new Milestones(1));
        Replica upgraded = new Replica(new Milestones(2));
        old.rebuilder.catchUp();
        upgraded.rebuilder.step();
        upgraded.foldEveryRun();

        onOld.act("abandon");
        old.project(onOld);
        onNew.act("abandon");
        upgraded.project(onNew);
        old.writer.withdraw(idOf(withdrawn));
        old.rebuilder.catchUp();
        assertThat(sql.number("select version from projection where name = 'milestone'"))
                .isEqualTo(1);
        assertThat(rowsOf(onOld)).containsExactlyInAnyOrder("start1", "end1");
        assertThat(rowsOf(onNew)).containsExactlyInAnyOrder("start2", "end2");
        assertThat(rowsOf(withdrawn)).isEmpty();

        upgraded.rebuilder.catchUp();
        assertThat(sql.number("select count(*) from milestone where version <> 2"))
                .isZero();
        assertThat(rowsOf(withdrawn)).isEmpty();
        assertVerifies(new Milestones(2), onOld, onNew, withdrawn);
        assertThat(sql.list(
                        row -> row.getString(1), "select indexname from pg_indexes where tablename like 'milestone%'"))
                .containsExactlyInAnyOrder("milestone_pkey", "milestone_in_order", "milestone_count_pkey");

        Player afterwards = GATEWAY.playing("afterwards");
        old.project(afterwards);
        assertThat(rowsOf(afterwards)).containsExactly("start1");
        upgraded.rebuilder.catchUp();
        assertThat(rowsOf(afterwards)).containsExactly("start2");
    }

    @Test
    void anotherReplicaFinishesForOneThatDiesInTheMiddleOfASlice() {
        Player one = stored(GATEWAY.playing("one"));
        Player two = stored(GATEWAY.playing("two"));
        new Replica(new Milestones(1)).rebuilder.catchUp();
        Replica survivor = new Replica(new Milestones(2));
        Replica dying = new Replica(
                new Milestones(
                        2,
                        _ -> GATEWAY.sql(
                                "select pg_terminate_backend(pid) from pg_locks where relation = 'rebuild'::regclass and mode = 'ExclusiveLock' and granted")));
        survivor.rebuilder.step();
        survivor.rebuilder.sliceEvents = 1;
        survivor.rebuilder.step();

        assertThatThrownBy(dying.rebuilder::catchUp).isInstanceOf(Unavailable.class);
        assertThat(sql.number("select runs from projection where name = 'milestone'"))
                .isEqualTo(1);
        assertVerifies(new Milestones(1), one, two);

        survivor.rebuilder.catchUp();
        assertVerifies(new Milestones(2), one, two);
    }

    @Test
    void aSwitchWaitsForABackupWithoutHoldingUpQueries() {
        Player player = stored(GATEWAY.playing("backed up"));
        new Replica(new Milestones(1)).rebuilder.catchUp();
        Replica upgraded = new Replica(new Milestones(2));

        sql.inTransaction(() -> {
            sql.update("lock table milestone_count in access share mode");
            assertThatThrownBy(upgraded.rebuilder::catchUp).isInstanceOf(Unavailable.class);
            assertThat(rowsOf(player)).containsExactly("start1");
        });
        upgraded.rebuilder.catchUp();

        assertVerifies(new Milestones(2), player);
    }

    @Test
    void aRunThatTheFoldCannotReadStopsNoOther() {
        Player damaged = stored(GATEWAY.playing("damaged"));
        Player sound = stored(GATEWAY.playing("sound"));

        new Replica(new Milestones(
                        1, run -> assertThat(run).isNotEqualTo(idOf(damaged).value())))
                .rebuilder.catchUp();

        assertThat(rowsOf(damaged)).isEmpty();
        assertVerifies(new Milestones(1), sound);
    }

    @Test
    void aRunWithAnEventOfANewerBuildIsLeftForThatBuild() {
        Player player = GATEWAY.playing("newer");
        player.act("abandon");
        List<EventEnvelope> events = eventsOf(player);
        new Replica(new Milestones(1)).rebuilder.catchUp();
        Milestones unaware = new Milestones(1, run -> {
            if (run.equals(idOf(player).value())) {
                throw new UnknownVersion("this event");
            }
        });
        Replica old = new Replica(unaware);
        ProjectionAdmin operator = new ProjectionAdmin(sql, List.of(unaware));

        assertThatThrownBy(() -> old.writer.apply(events)).isInstanceOf(Rejected.class);
        operator.requestRebuild();
        old.rebuilder.catchUp();

        assertThat(operator.rejected()).containsExactly(player.run());
        assertVerifies(new Milestones(1), player);
    }

    @Test
    void anExpiredRunDoesNotComeBackWithTheVersionThatWasBeingBuilt() {
        Player expired = stored(GATEWAY.playing("expired"));
        new Replica(new Milestones(1)).rebuilder.catchUp();
        Replica upgraded = new Replica(new Milestones(2));
        upgraded.rebuilder.step();
        upgraded.foldEveryRun();

        sql.update("delete from journal where run_id = ?", idOf(expired).value());
        new ProjectionAdmin(sql, upgraded.writer.projections).delete(List.of(idOf(expired)));
        assertThat(rowsOf(expired)).isEmpty();
        upgraded.rebuilder.catchUp();

        assertThat(rowsOf(expired)).isEmpty();
        assertVerifies(new Milestones(2));
    }

    @Test
    void aLateRepeatOfARunsStartUndoesNothing() {
        Player player = GATEWAY.playing("repeated");
        player.act("retire");
        List<EventEnvelope> events = eventsOf(player);
        ProjectionWriter writer = new Replica(Projection.all()).writer;

        writer.apply(events);
        writer.apply(events.subList(0, 1));

        Projection.all().forEach(projection -> assertVerifies(projection, player));
    }

    @Test
    void theBoardsAnswerAlikeAcrossASwitchAndARebuildUndoesIt() {
        Player player = GATEWAY.playing("switched");
        player.act("retire");
        String board = "/api/leaderboard?around_me=true&seed=switched";
        List<String> before =
                List.of(player.get(board).asString(), player.get("/api/runs").asString());
        List<Projection> next =
                Projection.all().stream().<Projection>map(NextVersion::new).toList();

        new Replica(next).rebuilder.catchUp();
        next.forEach(projection -> assertVerifies(projection, player));
        assertThat(List.of(player.get(board).asString(), player.get("/api/runs").asString()))
                .isEqualTo(before);
        assertThat(before).allMatch(answer -> answer.contains(player.run()));

        ProjectionAdmin operator = new ProjectionAdmin(sql, Projection.all());
        operator.requestRebuild();
        await().until(() -> operator.progress().finished());
        Projection.all().forEach(projection -> assertVerifies(projection, player));
    }
}
