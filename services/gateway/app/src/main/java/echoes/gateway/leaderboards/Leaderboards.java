package echoes.gateway.leaderboards;

import echoes.contracts.PlayerId;
import echoes.contracts.event.Ending;
import echoes.contracts.unit.Hours;
import echoes.eventsourcing.RunId;
import echoes.gateway.database.Database;
import echoes.gateway.http.Problem;
import echoes.gateway.runs.Offsets;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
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

    private record Cursor(int deficit, Instant endedAt, UUID run) {}

    private record Line(
            UUID run,
            UUID player,
            @Nullable String name,
            int score,
            Ending ending,
            int relics,
            int hours,
            String ship,
            Instant endedAt) {}

    /** How many runs a board has in all, how many scored above a given score, and how many scored exactly that. */
    private record Counts(long all, long above, long equal) {}

    private static final int PAGE = 20;
    private static final Cursor TOP = new Cursor(Integer.MIN_VALUE, Instant.EPOCH, new UUID(0, 0));
    private static final String CURSOR = "select deficit, endedAt, run from Ranking where board = ?1 and ";
    private static final String LINES = """
            select r.run, r.player, p.name, -r.deficit, s.ending, s.relics, s.hours, s.ship, r.endedAt
            from Ranking r join RunSummary s on s.id = r.run left join Profile p on p.account = r.player
            where r.board = ?1 and (r.deficit, r.endedAt, r.run)\s""";
    private static final String BELOW = LINES + "> (?2, ?3, ?4) order by r.deficit, r.endedAt, r.run limit ";
    private static final String UP_FROM =
            LINES + "<= (?2, ?3, ?4) order by r.deficit desc, r.endedAt desc, r.run desc limit ";
    private static final String COUNTS = """
            select coalesce(sum(runs), 0), coalesce(sum(runs) filter (where deficit < ?2), 0),
                coalesce(sum(runs) filter (where deficit = ?2), 0) from ScoreCount where board = ?1""";

    private final Database database;
    private final Offsets offsets;

    Leaderboards(Database database, Offsets offsets) {
        this.database = database;
        this.offsets = offsets;
    }

    Board page(String board, PlayerId caller, @Nullable RunId after) {
        Cursor from = after == null
                ? TOP
                : database.first(Cursor.class, CURSOR + "run = ?2", board, after.value())
                        .orElseThrow(() -> Problem.invalidField("after", "a run on this board"));
        return rank(board, caller, lines(BELOW + PAGE, board, from));
    }

    /** Returns the page around the caller's best run, even if that has only just ended. It is empty if they have none. */
    Board around(String board, PlayerId caller) {
        offsets.awaitProjector();
        List<Line> page = new ArrayList<>();
        database.first(
                        Cursor.class,
                        CURSOR + "player = ?2 order by deficit, endedAt, run limit 1",
                        board,
                        caller.value())
                .ifPresent(best -> {
                    page.addAll(lines(UP_FROM + PAGE / 2, board, best).reversed());
                    page.addAll(lines(BELOW + PAGE / 2, board, best));
                });
        return rank(board, caller, page);
    }

    private List<Line> lines(String query, String board, Cursor cursor) {
        return database.list(Line.class, query, board, cursor.deficit, cursor.endedAt, cursor.run);
    }

    /** Ranks a page with one query. Only its top score can also occur above the page, so the other ranks follow from that. */
    private Board rank(String board, PlayerId caller, List<Line> page) {
        int top = page.isEmpty() ? 0 : page.getFirst().score;
        Counts counts = database.first(Counts.class, COUNTS, board, -top).orElseThrow();
        List<Standing> standings = new ArrayList<>();
        for (Line line : page) {
            long between = page.stream()
                    .filter(other -> other.score < top && other.score > line.score)
                    .count();
            standings.add(new Standing(
                    1 + counts.above + (line.score < top ? counts.equal + between : 0),
                    line.run.toString(),
                    line.name,
                    line.player.equals(caller.value()),
                    line.score,
                    line.ending,
                    line.relics,
                    new Hours(line.hours).weeks(),
                    line.ship,
                    line.endedAt));
        }
        return new Board(counts.all, standings);
    }
}
