package echoes.analysis.whatif;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.Samples;
import echoes.analysis.stream.Bodies;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.contracts.Json;
import echoes.contracts.event.Ending;
import echoes.contracts.gamedata.Bundle;
import echoes.eventsourcing.ContentHash;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhatIfTest {
    private static final List<Row> RUN = Samples.with(Samples.run(0));

    private static Shift play(Consumer<ObjectNode> change) {
        ObjectNode data = (ObjectNode) Bodies.tree(Samples.GAMEDATA.json().getBytes(UTF_8));
        change.accept(data);
        return WhatIf.play(
                Samples.source(RUN), Selection.ALL, new Bundle(ContentHash.of(Json.write(data)), data.toString()));
    }

    @Test
    void aChangeThatNoEventShowsChangesNothing() {
        Variant run = play(data -> data.get("enemies").forEach(enemy -> ((ObjectNode) enemy).put("ambush", "Boo")))
                .runs()
                .getFirst();

        assertThat(run).isEqualTo(new Variant(run.runId(), run.recorded(), run.recorded(), null, null));
    }

    @Test
    void anotherScoreNeedsNoBot() {
        Shift shift = play(data -> data.withObject("/player/score").put("per_relic", 100_000));
        Variant run = shift.runs().getFirst();

        assertThat(run.takeover()).isNull();
        assertThat(run.divergence().seq()).isEqualTo(RUN.getLast().seq());
        assertThat(run.divergence().what())
                .startsWith("data.score is " + run.changed().score());
        assertThat(run.changed().score()).isGreaterThan(run.recorded().score());
        assertThat(shift.lines(1).getFirst()).contains("1 different on the recorded choices, 0 finished by a bot");
    }

    @Test
    void aBotTakesOverWhenAChoiceNoLongerFitsAndSaysSo() {
        Shift shift = play(data -> data.get("enemies").forEach(enemy -> ((ObjectNode) enemy).put("hp", 900)));
        Variant run = shift.runs().getFirst();

        assertThat(run.divergence().seq())
                .isEqualTo(Samples.first(RUN, "CombatStarted").seq());
        assertThat(run.divergence().what()).startsWith("data.enemy_hp is 900, but was ");
        assertThat(run.takeover().why()).endsWith("is not on offer in the phase combat");
        assertThat(run.takeover().control().ending()).isNotNull();
        assertThat(run.changed().ending()).isNotNull().isNotEqualTo(Ending.WON);
        assertThat(String.join("\n", shift.lines(1)))
                .contains("a bot took over at turn " + run.takeover().turn());
    }

    @Test
    void aRunUnderOtherRuleCodeIsLeftOutAndNamed(@TempDir Path folder) throws IOException {
        Path file = Files.write(
                folder.resolve("old.jsonl"),
                Samples.altered(RUN, "PlayerMoved", event -> event.put("rulesversion", 0)));

        Shift shift = WhatIf.play(Samples.file(file), Selection.ALL, Samples.GAMEDATA);

        assertThat(shift.runs()).isEmpty();
        assertThat(shift.skipped().get(Samples.RUNS.getFirst().toString())).contains("version 0 of player's rules");
    }
}
