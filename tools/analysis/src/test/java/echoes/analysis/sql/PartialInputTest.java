package echoes.analysis.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.analysis.DuckDb;
import echoes.analysis.Samples;
import echoes.analysis.export.Output;
import echoes.analysis.stream.ExportFiles;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.contracts.command.Origin;
import echoes.tools.ProgressListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One run begins before midnight, and ends after it. */
class PartialInputTest {
    private static final List<Row> RUN = Samples.run(0);
    private static final Instant MIDNIGHT = RUN.get(RUN.size() / 2).time();
    private static final Selection BOTS = new Selection(Set.of(), Set.of(), Set.of(Origin.BOT), Set.of(), null, null);
    private static final Selection BOTS_TODAY =
            new Selection(Set.of(), Set.of(), Set.of(Origin.BOT), Set.of(), MIDNIGHT, null);

    @TempDir
    static Path folder;

    private static Path first;
    private static Path second;

    private final List<String> notes = new ArrayList<>();

    @BeforeAll
    static void export() throws IOException {
        Path nights = Files.createDirectories(folder.resolve("type=bot/seq=7"));
        first = nights.resolve("1.parquet");
        second = nights.resolve("2.parquet");
        Output.to(first)
                .write(Stream.of(Samples.with(RUN.stream()
                        .filter(row -> row.time().isBefore(MIDNIGHT))
                        .toList())));
        Output.to(second)
                .write(Stream.of(RUN.stream()
                        .filter(row -> !row.time().isBefore(MIDNIGHT))
                        .toList()));
    }

    private String ask(String sql, Selection selection, Path... files) throws IOException {
        ProgressListener noting = new ProgressListener() {
            @Override
            public void note(String line) {
                notes.add(line);
            }
        };
        try (Source source = new ExportFiles(List.of(files), noting);
                Warehouse warehouse = Warehouse.of(source, selection, noting)) {
            return warehouse.list(sql).toString();
        }
    }

    @Test
    void aFoldersNameIsNotAColumn() throws IOException {
        assertThat(ask("select origin from runs", Selection.ALL, first)).isEqualTo("[{\"origin\":\"bot\"}]");
        assertThat(Samples.lines(Samples.read(Samples.file(folder.resolve("type=bot")), Selection.ALL)))
                .isEqualTo(Samples.lines(Samples.with(RUN)));
    }

    @Test
    void sinceKeepsARunThatBeganEarlierWithItsOriginAndPlacesWhateverTheFilesOrder() throws IOException {
        long today = RUN.stream().filter(row -> !row.time().isBefore(MIDNIGHT)).count();

        assertThat(ask(
                        "select origin, ending, events, (select count(*) from fights anti join places using (run_id, place)) as placeless from runs",
                        BOTS_TODAY,
                        second,
                        first))
                .isEqualTo("[{\"origin\":\"bot\",\"ending\":\"won\",\"events\":" + today + ",\"placeless\":0}]");
        assertThat(notes).isEmpty();
    }

    @Test
    void oneNightsFileKeepsTheRunAndSaysThatItsOriginIsUnknown() throws IOException {
        assertThat(ask("select origin, ending from runs", Selection.ALL, second))
                .isEqualTo("[{\"origin\":null,\"ending\":\"won\"}]");
        assertThat(notes).singleElement().asString().contains("lacks the RunStarted of 1 run");
        assertThatThrownBy(() -> ask("from run_ended", BOTS, second))
                .hasMessageContainingAll("cannot filter by --origin", "1 run");
    }

    @Test
    void aParquetFileThatAnotherToolMadeOfOverlappingExportsCountsEachEventOnce() throws IOException {
        Path joined = folder.resolve("joined.parquet");
        ask(
                "copy (from %1$s union all from %1$s) to %2$s".formatted(DuckDb.parquet(first), DuckDb.literal(joined)),
                Selection.ALL,
                first);

        assertThat(ask("select count(*) as runs from run_started", Selection.ALL, joined))
                .isEqualTo("[{\"runs\":1}]");
    }
}
