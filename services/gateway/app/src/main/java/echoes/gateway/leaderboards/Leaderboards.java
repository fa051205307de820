package echoes.gateway.leaderboards;

import echoes.contracts.PlayerId;
import echoes.contracts.event.Ending;
import echoes.eventsourcing.RunId;
import echoes.gateway.database.Tables;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.Offsets;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Reads the boards. Every query walks an index for one page, so none slows as runs pile up. */
@Singleton
public final class Leaderboards {
    /**
     * @param rank shared by equal scores
     * @param name unset for a guest, or an account that was deleted
     */
    public record Standing(
            long rank,
            String runId,
            @Nullable String name,
            boolean mine,
            int score,
            Ending ending,
            int relics,
            double week,
            String ship,
            Instant endedAt) {}

    /** @param runs how many are on the whole board */
    public record Board(long runs, List<Standing> standings) {}

    private record Mark(int deficit, Instant endedAt, UUID run) {}

    private record Size(long runs) {}

    private static final int PAGE = 20;
    private static final Mark TOP = new Mark(Integer.MIN_VALUE, Instant.EPOCH, new UUID(0, 0));
    private static final String MARK = "select deficit, ended_at, run from gateway.ranking where board = ?1 and ";
    private static final String BELOW =
            "(select * from gateway.ranking where board = ?1 and (deficit, ended_at, run) > (?3, ?4, ?5) order by deficit, ended_at, run limit ";
    private static final String DOWN_TO = """
            (select * from gateway.ranking where board = ?1 and (deficit, ended_at, run) <= (?3, ?4, ?5)
             order by deficit desc, ended_at desc, run desc limit\s""";
    /** The runs above the page are counted once, and each line adds those between. */
    private static final String STANDINGS = """
            top as materialized (
                select best, (select coalesce(sum(runs), 0) from gateway.score_count where board = ?1 and deficit < best) as above
                from (select min(deficit) as best from page) least)
            select 1 + above + (select coalesce(sum(runs), 0) from gateway.score_count
                    where board = ?1 and deficit >= best and deficit < page.deficit) as rank,
                page.run as run_id, name, page.player = ?2 as mine, score, lower(ending) as ending, relics,
                hours / 168.0 as week, ship, page.ended_at
            from top, page join gateway.run_summary on id = page.run left join gateway.profile on account = page.player
            order by page.deficit, page.ended_at, page.run""";

    private final Tables tables;
    private final Offsets offsets;

    Leaderboards(Tables tables, Offsets offsets) {
        this.tables = tables;
        this.offsets = offsets;
    }

    Board page(String board, PlayerId caller, @Nullable RunId after) {
        Mark from = after == null
                ? TOP
                : tables.row(Mark.class, MARK + "run = ?2", board, after.value())
                        .orElseThrow(() -> Problem.invalidField("after", "a run on this board"));
        return board(board, standings(board, caller, BELOW + PAGE + ")", from));
    }

    /** The page round the caller's best run, even one that has only just ended. It is empty if they have none. */
    Board around(String board, PlayerId caller) {
        offsets.awaitProjector();
        String page = DOWN_TO + PAGE / 2 + ") union all " + BELOW + PAGE / 2 + ")";
        return board(
                board,
                tables.row(
                                Mark.class,
                                MARK + "player = ?2 order by deficit, ended_at, run limit 1",
                                board,
                                caller.value())
                        .map(best -> standings(board, caller, page, best))
                        .orElse(List.of()));
    }

    private List<Standing> standings(String board, PlayerId caller, String page, Mark mark) {
        return tables.rows(
                Standing.class,
                "with page as (" + page + "), " + STANDINGS,
                board,
                caller.value(),
                mark.deficit(),
                mark.endedAt(),
                mark.run());
    }

    private Board board(String board, List<Standing> standings) {
        Size size = tables.row(
                        Size.class,
                        "select coalesce(sum(runs), 0) as runs from gateway.score_count where board = ?1",
                        board)
                .orElseThrow();
        return new Board(size.runs(), standings);
    }
}
