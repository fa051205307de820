package echoes.gateway.runlist;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Origin;
import echoes.contracts.event.Ending;
import echoes.eventsourcing.RunId;
import echoes.gateway.database.Tables;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.Offsets;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads each player's runs, as far as all that was published before the call. */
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
            boolean current) {
        private RunLine with(RunProgress progress) {
            return new RunLine(
                    runId,
                    startedAt,
                    origin,
                    ship,
                    daily,
                    progress.chosenSeed(),
                    ending,
                    score,
                    week == null ? progress.week() : week,
                    progress.place(),
                    relics,
                    shared,
                    ranked,
                    current);
        }
    }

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

    /** A run that has never asked for input cannot be opened, and is left out. */
    private static final String PAGE = """
            select run.id as run_id, started_at, lower(origin) as origin, ship, daily, lower(ending) as ending, score,
                hours / 168.0 as week, relics, exists (select 1 from gateway.share where share.run = run.id) as shared,
                exists (select 1 from gateway.ranking where ranking.run = run.id) as ranked,
                exists (select 1 from gateway.account where account.id = ?1 and current_run = run.id) as current
            from gateway.run_summary run where player = ?1 and started_at <= ?2 and (started_at, id) < (?2, ?3)
                and (ending is null or not ?4)
                and (ending is not null or exists (select 1 from gateway.journal where run_id = run.id and next = 'input'))
            order by started_at desc, id desc limit 50""";

    private static final String LIFETIME = """
            select count(*) as runs, count(*) filter (where ending = 'WON') as wins,
                count(*) filter (where ending = 'ESCAPED') as escapes, count(*) filter (where ending = 'DIED') as deaths,
                count(*) filter (where ending = 'BURIED') as burials, coalesce(max(score), 0) as best_score,
                coalesce(sum(relics) filter (where ending in ('WON', 'ESCAPED')), 0) as relics,
                coalesce(sum(metres), 0) as distance_walked, coalesce(sum(passages), 0) as passages,
                coalesce(sum(expeditions), 0) as expeditions, coalesce(sum(fights_won), 0) as fights_won
            from gateway.run_summary where player = ?1 and origin = 'HUMAN' and ending is not null""";

    private record Start(Instant startedAt) {}

    private final Tables tables;
    private final Offsets offsets;
    private final ProgressReader progressReader;

    RunList(Tables tables, Offsets offsets, ProgressReader progressReader) {
        this.tables = tables;
        this.offsets = offsets;
        this.progressReader = progressReader;
    }

    /** The newest first: the first page, or the one after a run of the player's. */
    public List<RunLine> page(PlayerId player, @Nullable RunId after, boolean unfinishedOnly) {
        offsets.awaitProjector();
        List<RunLine> lines = summaries(player, after, unfinishedOnly);
        Map<RunId, RunProgress> progress = progressReader.of(
                lines.stream().map(line -> RunId.parse(line.runId())).toList());
        return lines.stream()
                .map(line -> line.with(progress.getOrDefault(RunId.parse(line.runId()), RunProgress.UNKNOWN)))
                .toList();
    }

    private List<RunLine> summaries(PlayerId player, @Nullable RunId after, boolean unfinishedOnly) {

        if (after == null) {
            return tables.rows(
                    RunLine.class,
                    PAGE,
                    player.value(),
                    Instant.parse("9999-12-31T00:00:00Z"),
                    new UUID(0, 0),
                    unfinishedOnly);
        }
        Start start = tables.row(
                        Start.class,
                        "select started_at from gateway.run_summary where id = ?1 and player = ?2",
                        after.value(),
                        player.value())
                .orElseThrow(() -> Problem.invalidField("after", "one of your runs"));
        return tables.rows(RunLine.class, PAGE, player.value(), start.startedAt(), after.value(), unfinishedOnly);
    }

    Lifetime lifetime(PlayerId player) {
        offsets.awaitProjector();
        return tables.row(Lifetime.class, LIFETIME, player.value()).orElseThrow();
    }
}
