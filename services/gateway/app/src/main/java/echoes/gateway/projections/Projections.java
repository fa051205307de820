package echoes.gateway.projections;

import echoes.contracts.Services;
import echoes.contracts.command.Origin;
import echoes.contracts.event.Ending;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.GaplessPrefixes;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.gateway.database.Tables;
import echoes.gateway.leaderboards.BoardKeys;
import echoes.view.api.Result;
import echoes.view.api.Statistics;
import echoes.view.fold.RunDigest;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Writes the run list and the boards. A write can be repeated, and never undoes a later one. */
@Singleton
public final class Projections {
    private record Begun(UUID id, UUID player, Instant at, String origin, String ship, boolean daily, String world) {}

    /** Only a person's run that was played out has a route, and so a ghost. */
    private record Ended(
            UUID id,
            String ending,
            int score,
            Instant at,
            int hours,
            int relics,
            int metres,
            int passages,
            int expeditions,
            int fightsWon,
            @Nullable List<Result.Stop> route) {}

    private record Ranked(UUID run, String board, UUID player, int deficit, Instant at) {}

    private static final Logger LOG = Logger.getLogger(Projections.class);
    private static final String ROWS = " json_to_recordset(cast(cast(?1 as text) as json)) as given ";
    private static final String BEGIN =
            "insert into gateway.run_summary (id, player, started_at, origin, ship, daily, world) select * from" + ROWS
                    + "(id uuid, player uuid, at timestamptz, origin text, ship text, daily boolean, world text) on conflict do nothing";
    private static final String END = """
            update gateway.run_summary run set (ending, score, ended_at, hours, relics, metres, passages, expeditions, fights_won, route)
                = (given.ending, given.score, given.at, given.hours, given.relics, given.metres, given.passages,
                   given.expeditions, given.fights_won, given.route) from""" + ROWS + """
            (id uuid, ending text, score int, at timestamptz, hours int, relics int, metres int, passages int,
             expeditions int, fights_won int, route json) where run.id = given.id""";
    private static final String RANK = "insert into gateway.ranking select * from" + ROWS
            + "(run uuid, board text, player uuid, deficit int, at timestamptz)"
            + " where not exists (select 1 from gateway.withdrawal where withdrawal.run = given.run) on conflict do nothing";
    private static final String COUNT =
            "insert into gateway.score_count select board, deficit, count(*) from %s group by 1, 2 order by 1, 2";
    private static final String RANK_AND_COUNT =
            "with added as (" + RANK + " returning board, deficit) " + COUNT.formatted("added")
                    + " on conflict (board, deficit) do update set runs = score_count.runs + excluded.runs";

    static final List<Tables.Change> RECOUNT = List.of(
            Tables.Change.of("delete from gateway.score_count"), Tables.Change.of(COUNT.formatted("gateway.ranking")));

    private final Tables tables;
    private final PostgresJournal history;

    Projections(Tables tables, PostgresJournal history) {
        this.tables = tables;
        this.history = history;
    }

    /** The events must be in the history already, with all before them. */
    void apply(List<EventEnvelope> events) {
        List<Tables.Change> changes = changes(events, RANK_AND_COUNT, this::historiesOf);
        if (!changes.isEmpty()) {
            changes.addFirst(Tables.Change.of(Rebuilder.TAKE_TURNS));
            tables.change(changes);
        }
    }

    /** All that the projections need. Maps are half of a run's bytes, and no projection reads one. */
    Map<RunId, List<EventEnvelope>> historiesOf(Collection<RunId> runs) {
        return history.loadWithoutBodiesFrom(Services.MAPGEN, runs);
    }

    /** What deletes the lines of the runs in a range of ids. */
    static List<Tables.Change> clearing(UUID after, UUID upTo) {
        return List.of(
                Tables.Change.of("delete from gateway.ranking where run > ?1 and run <= ?2", after, upTo),
                Tables.Change.of("delete from gateway.run_summary where id > ?1 and id <= ?2", after, upTo));
    }

    /** What writes the lines of runs that have none. Their scores are left for {@link #RECOUNT}. */
    List<Tables.Change> afresh(List<RunId> runs) {
        Map<RunId, List<EventEnvelope>> histories = historiesOf(runs);
        List<EventEnvelope> events = histories.values().stream()
                .flatMap(stored -> GaplessPrefixes.prefixOf(stored).stream())
                .toList();
        return changes(events, RANK, _ -> histories);
    }

    private List<Tables.Change> changes(
            List<EventEnvelope> events, String rank, Function<List<RunId>, Map<RunId, List<EventEnvelope>>> histories) {
        List<Begun> begun = new ArrayList<>();
        List<RunId> finished = new ArrayList<>();
        for (EventEnvelope event : events) {
            if (event.seq() == 1) {
                unlessDamaged(event.run(), () -> begun.add(begun(event)));
            } else if (event.type().equals(RunEnded.class.getSimpleName())) {
                finished.add(event.run());
            }
        }
        List<Ended> ended = new ArrayList<>();
        List<Ranked> ranked = new ArrayList<>();
        Map<RunId, List<EventEnvelope>> whole = finished.isEmpty() ? Map.of() : histories.apply(finished);
        for (RunId run : Set.copyOf(finished)) {
            unlessDamaged(
                    run,
                    () -> RunDigest.of(whole.getOrDefault(run, List.of())).ifPresent(digest -> {
                        ended.add(ended(run, digest));
                        BoardKeys.rankedOn(digest)
                                .forEach(board -> ranked.add(new Ranked(
                                        run.value(),
                                        board,
                                        digest.start().player().value(),
                                        -digest.end().score(),
                                        digest.endedAt())));
                    }));
        }
        List<Tables.Change> changes = new ArrayList<>();
        add(changes, BEGIN, begun);
        add(changes, END, ended);
        add(changes, rank, ranked);
        return changes;
    }

    /** One run that makes no sense must not hold up the rest. {@code verify} names it. */
    private static void unlessDamaged(RunId run, Runnable projection) {
        try {
            projection.run();
        } catch (RuntimeException | Error damage) {
            LOG.errorf("Run %s cannot be projected: %s", run, damage);
        }
    }

    private static Begun begun(EventEnvelope first) {
        RunStarted start = (RunStarted) GameCatalogue.INSTANCE.decode(first);
        return new Begun(
                first.run().value(),
                start.player().value(),
                first.time(),
                start.origin().name(),
                start.ship().replace('\0', '?'),
                start.daily() != null,
                BoardKeys.worldOf(start));
    }

    private void add(List<Tables.Change> changes, String sql, List<?> rows) {
        if (!rows.isEmpty()) {
            changes.add(Tables.Change.of(sql, tables.asJson(rows)));
        }
    }

    private static Ended ended(RunId run, RunDigest digest) {
        RunEnded end = digest.end();
        Statistics done = digest.statistics();
        boolean haunts =
                digest.start().origin() == Origin.HUMAN && end.ending() != Ending.ABANDONED && done.passages() > 0;
        return new Ended(
                run.value(),
                end.ending().name(),
                end.score(),
                digest.endedAt(),
                end.clock().count(),
                digest.relics(),
                done.distanceWalked(),
                done.passages(),
                done.expeditions(),
                done.fightsWon(),
                haunts ? digest.route() : null);
    }
}
