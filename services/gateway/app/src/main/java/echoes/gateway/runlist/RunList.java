package echoes.gateway.runlist;

import static java.util.stream.Collectors.toCollection;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Origin;
import echoes.contracts.event.Ending;
import echoes.contracts.unit.Hours;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.gateway.database.Database;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.Offsets;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads a player's runs. Each call first waits for the projector to store all that has been published. */
@Singleton
public final class RunList {
    /**
     * {@code ending}, {@code score} and {@code relics} are unset until the run ends.
     *
     * @param chosenSeed unset if the server chose it
     * @param place the zone that the ship last reached; unset until the run has a chart
     */
    public record RunLine(
            String runId,
            Instant startedAt,
            Origin origin,
            String ship,
            boolean daily,
            @Nullable String chosenSeed,
            @Nullable Ending ending,
            @Nullable Integer score,
            @Nullable Double week,
            @Nullable String place,
            @Nullable Integer relics,
            boolean shared,
            boolean ranked,
            boolean current) {}

    /** Over the finished runs that the player played themself: no forks, and no bots'. */
    public record Lifetime(
            int runs,
            int wins,
            int escapes,
            int deaths,
            int burials,
            int bestScore,
            long relics,
            long distanceWalked,
            long passages,
            long expeditions,
            long fightsWon) {}

    private record Summary(
            UUID id,
            Instant startedAt,
            Origin origin,
            String ship,
            boolean daily,
            @Nullable Ending ending,
            @Nullable Integer score,
            @Nullable Integer hours,
            @Nullable Integer relics,
            boolean shared,
            boolean ranked,
            boolean current) {
        RunId run() {
            return new RunId(id);
        }

        RunLine with(RunProgress progress) {
            double week = hours == null ? progress.week() : new Hours(hours).weeks();
            return new RunLine(
                    id.toString(),
                    startedAt,
                    origin,
                    ship,
                    daily,
                    progress.chosenSeed(),
                    ending,
                    score,
                    week,
                    progress.place(),
                    relics,
                    shared,
                    ranked,
                    current);
        }
    }

    private record Cursor(Instant startedAt, UUID id) {}

    private static final int PAGE = 50;
    private static final Cursor TOP = new Cursor(Instant.parse("9999-12-31T00:00:00Z"), new UUID(0, 0));
    private static final String SUMMARIES = """
            select id, startedAt, origin, ship, daily, ending, score, hours, relics, exists (from Share where run = s.id),
                exists (from Ranking where run = s.id), exists (from Account where id = ?1 and currentRun = s.id)
            from RunSummary s where player = ?1 and startedAt <= ?2 and (startedAt, id) < (?2, ?3) and (ending is null or ?4 = false)
            order by startedAt desc, id desc limit\s""" + PAGE;

    private static final String LIFETIME = """
            select cast(count(*) as Integer), cast(count(*) filter (where ending = WON) as Integer),
                cast(count(*) filter (where ending = ESCAPED) as Integer), cast(count(*) filter (where ending = DIED) as Integer),
                cast(count(*) filter (where ending = BURIED) as Integer), coalesce(max(score), 0),
                coalesce(sum(relics) filter (where ending in (WON, ESCAPED)), 0), coalesce(sum(metres), 0),
                coalesce(sum(passages), 0), coalesce(sum(expeditions), 0), coalesce(sum(fightsWon), 0)
            from RunSummary where player = ?1 and origin = HUMAN and ending is not null""";

    private final Database database;
    private final PostgresJournal history;
    private final Offsets offsets;

    RunList(Database database, PostgresJournal history, Offsets offsets) {
        this.database = database;
        this.history = history;
        this.offsets = offsets;
    }

    /** Returns a page of runs, newest first: the first page, or the page that follows the run {@code after}. */
    public List<RunLine> page(PlayerId player, @Nullable RunId after, boolean unfinishedOnly) {
        offsets.awaitProjector();
        Cursor from = after == null
                ? TOP
                : database.first(
                                Cursor.class,
                                "select startedAt, id from RunSummary where id = ?1 and player = ?2",
                                after.value(),
                                player.value())
                        .orElseThrow(() -> Problem.invalidField("after", "one of your runs"));
        List<Summary> page = summaries(player, from, unfinishedOnly, PAGE);
        Map<RunId, RunProgress> progress =
                RunProgress.read(history, page.stream().map(Summary::run).toList());
        return page.stream()
                .map(summary -> summary.with(progress.getOrDefault(summary.run(), RunProgress.UNKNOWN)))
                .toList();
    }

    /** A run that has never asked for input cannot be opened. It is left out, and an older one takes its place. */
    private List<Summary> summaries(PlayerId player, Cursor from, boolean unfinishedOnly, int wanted) {
        List<Summary> found =
                database.list(Summary.class, SUMMARIES, player.value(), from.startedAt, from.id, unfinishedOnly);
        List<RunId> opened = history.runsThatAwaitedInput(found.stream()
                .filter(run -> run.ending == null)
                .map(Summary::run)
                .toList());
        List<Summary> listed = found.stream()
                .filter(run -> run.ending != null || opened.contains(run.run()))
                .limit(wanted)
                .collect(toCollection(ArrayList::new));
        if (listed.size() < wanted && found.size() == PAGE) {
            Cursor last = new Cursor(found.getLast().startedAt, found.getLast().id);
            listed.addAll(summaries(player, last, unfinishedOnly, wanted - listed.size()));
        }
        return listed;
    }

    Lifetime lifetime(PlayerId player) {
        offsets.awaitProjector();
        return database.first(Lifetime.class, LIFETIME, player.value()).orElseThrow();
    }
}
