package echoes.analysis.verify;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.analysis.Samples;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Source;
import echoes.contracts.event.CombatEvent.PlayerAttacked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifierTest {
    private static final List<Row> ROWS = Samples.with(Samples.run(0));

    @TempDir
    Path folder;

    private Verdict verify(List<String> lines) throws IOException {
        try (Source source = Samples.file(Files.write(folder.resolve("events.jsonl"), lines))) {
            return Verifier.verify(source, Set.of());
        }
    }

    private void assertDamaged(List<String> lines, String type, String... words) throws IOException {
        assertThat(verify(lines).damaged()).singleElement().satisfies(finding -> {
            assertThat(finding.runId() + ":" + finding.seq())
                    .isEqualTo(Samples.first(ROWS, type).id());
            assertThat(finding.problem()).contains(words);
        });
    }

    @Test
    void recordedRunsAreDecidedAgainToTheSameEvents() {
        assertThat(Verifier.verify(Samples.source(Samples.ROWS), Set.of()))
                .isEqualTo(new Verdict(Samples.RUNS.size(), Samples.EVENTS.size(), false, List.of(), List.of()));
    }

    @Test
    void anAlteredEventIsNamedWithItsField() throws IOException {
        int damage = ((PlayerAttacked) Samples.first(ROWS, "PlayerAttacked").event()).damage();

        assertDamaged(
                Samples.altered(
                        ROWS,
                        "PlayerAttacked",
                        event -> event.withObject("/data").put("damage", 999)),
                "PlayerAttacked",
                "data.damage is 999, but the rules give " + damage);
    }

    @Test
    void anAlteredCommandOrLinkIsNamed() throws IOException {
        assertDamaged(
                Samples.altered(ROWS, "VoyageStarted", event -> event.put("command", "{\"type\":\"flee\"}")),
                "VoyageStarted",
                "the rules refuse its command");
        assertDamaged(
                Samples.altered(ROWS, "PlayerMoved", event -> event.put("previous", "player=1")),
                "PlayerMoved",
                "previous");
    }

    @Test
    void aGapAndAForkAreNamed() throws IOException {
        List<Row> holed = new ArrayList<>(ROWS);
        holed.remove(Samples.first(ROWS, "PlayerMoved"));
        List<String> forked = Samples.lines(ROWS);
        forked.addAll(Samples.altered(
                ROWS, "PlayerMoved", event -> event.withObject("/data").put("metres", 9999)));

        assertDamaged(Samples.lines(holed), "PlayerMoved", "missing");
        assertDamaged(forked, "PlayerMoved", "two different events");
    }

    @Test
    void aRunUnderOlderRuleCodeIsNotDamaged() throws IOException {
        Verdict verdict = verify(Samples.altered(
                ROWS,
                "PlayerAttacked",
                event -> event.put("rulesversion", 0).withObject("/data").put("damage", 999)));

        assertThat(verdict.damaged()).isEmpty();
        assertThat(verdict.lines()).first().asString().contains("other rules", "version 0 of combat's rules");
        assertThat(verdict.lines()).last().asString().contains("0 verified, 1 under other rule code, 0 damaged");
    }

    @Test
    void aRunWithoutItsGameDataCannotBeVerified() throws IOException {
        assertDamaged(Samples.lines(Samples.run(0)), "RunStarted", "game data", "is missing");
    }
}
