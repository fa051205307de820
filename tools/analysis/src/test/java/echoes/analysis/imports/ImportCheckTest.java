package echoes.analysis.imports;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.analysis.Samples;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.verify.Finding;
import echoes.contracts.gamedata.GameData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCheckTest {
    private static final List<Row> RUN = Samples.run(0);
    private static final GameData DATA = Samples.GAMEDATA.data();

    @TempDir
    Path folder;

    private Optional<String> objection(List<String> lines, boolean trustsOtherRules) throws IOException {
        List<Row> run = Samples.read(Samples.file(Files.write(folder.resolve("run.jsonl"), lines)), Selection.ALL);
        return ImportCheck.objection(run.stream().map(Row::envelope).toList(), _ -> DATA, trustsOtherRules)
                .map(Finding::toString);
    }

    @Test
    void anEditedScoreIsRefusedByName() throws IOException {
        List<String> edited = Samples.altered(
                RUN, "RunEnded", event -> event.withObject("/data").put("score", 99_999));

        assertThat(objection(Samples.lines(RUN), false)).isEmpty();
        assertThat(objection(edited, true).orElseThrow())
                .contains("run " + Samples.RUNS.getFirst(), "data.score is 99999");
    }

    @Test
    void aClaimOfOtherRulesNeedsTrustOnlyIfTheEventsDiffer() throws IOException {
        List<String> same = Samples.altered(RUN, "RunEnded", event -> event.put("rulesversion", 0));
        List<String> other = Samples.altered(
                RUN,
                "RunEnded",
                event -> event.put("rulesversion", 0).withObject("/data").put("score", 99_999));

        assertThat(objection(same, false)).isEmpty();
        assertThat(objection(other, false).orElseThrow())
                .contains("version 0 of player's rules", "--trust-other-rules");
        assertThat(objection(other, true)).isEmpty();
    }

    @Test
    void anEditedOriginIsRefused() throws IOException {
        List<String> inTheEvent = Samples.altered(
                RUN, "RunStarted", event -> event.withObject("/data").put("origin", "human"));
        List<String> ofAFork = Samples.lines(
                Samples.fork(RUN, Samples.first(RUN, "ShipLaunched").seq(), true));
        ofAFork.set(0, ofAFork.getFirst().replace("fork", "human"));

        assertThat(objection(inTheEvent, false).orElseThrow()).contains("data.origin");
        assertThat(objection(ofAFork, false).orElseThrow()).contains("its origin must be fork");
    }
}
