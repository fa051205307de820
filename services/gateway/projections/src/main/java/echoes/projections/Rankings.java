package echoes.projections;

import echoes.view.fold.RunDigest;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The leaderboards: one row for each board that a finished run is on. */
public final class Rankings implements Projection {
    @Entity(name = "Ranking")
    @IdClass(Row.Key.class)
    public static class Row {
        public record Key(UUID run, String board) {}

        @Id
        UUID run;

        @Id
        String board;

        UUID player;

        /** Minus the score, so that a board is in ascending order of every column of its index. */
        int deficit;

        Instant endedAt;
    }

    /** A rank is a sum over the scores above, of which there are far fewer than runs. */
    @Entity(name = "ScoreCount")
    @IdClass(ScoreCount.Key.class)
    public static class ScoreCount {
        public record Key(String board, int deficit) {}

        @Id
        String board;

        @Id
        int deficit;

        int runs;
    }

    @Override
    public String name() {
        return "ranking";
    }

    @Override
    public int version() {
        return 1;
    }

    @Override
    public boolean publishesRuns() {
        return true;
    }

    @Override
    public Optional<Counts> counts() {
        return Optional.of(new Counts("score_count", "board, deficit"));
    }

    @Override
    public List<Row> fold(ProjectedRun run) {
        return run.digest().stream()
                .flatMap(digest -> BoardKeys.rankedOn(digest).stream().map(board -> row(run.id(), board, digest)))
                .toList();
    }

    private static Row row(UUID run, String board, RunDigest digest) {
        Row row = new Row();
        row.run = run;
        row.board = board;
        row.player = digest.start().player().value();
        row.deficit = -digest.end().score();
        row.endedAt = digest.endedAt();
        return row;
    }
}
