package echoes.analysis.whatif;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.Samples;
import echoes.analysis.replay.Recording;
import echoes.analysis.stream.EventDataCheck;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.contracts.Json;
import echoes.contracts.command.Origin;
import echoes.contracts.event.Ending;
import echoes.contracts.gamedata.Bundle;
import echoes.eventsourcing.ContentHash;
import echoes.settings.Settings;
import echoes.simulator.LocalGame;
import echoes.simulator.Simulation;
import echoes.simulator.bot.BotKind;
import echoes.tools.ProgressListener;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WhatIfTest {
    private static final List<Row> RUN = Samples.with(Samples.run(0));

    private static Comparison play(Consumer<ObjectNode> change) {
        return play(RUN, change);
    }

    private static Comparison play(List<Row> rows, Consumer<ObjectNode> change) {
        ObjectNode data =
                (ObjectNode) EventDataCheck.tree(Samples.GAMEDATA.json().getBytes(UTF_8));
        change.accept(data);
        return WhatIf.play(
                Samples.source(rows), Selection.ALL, new Bundle(ContentHash.of(Json.write(data)), data.toString()));
    }

    @Test
    void aChangeThatNoEventShowsChangesNothing() {
        Variant run = play(data -> data.get("enemies").forEach(enemy -> ((ObjectNode) enemy).put("ambush", "Boo")))
                .runs()
                .getFirst();

        assertThat(run).isEqualTo(new Variant(run.runId(), run.recorded(), run.recorded(), run.recorded(), null, null));
    }

    @Test
    void anotherScoreNeedsNoBot() {
        Comparison shift = play(data -> data.withObject("/player/score").put("per_relic", 100_000));
        Variant run = shift.runs().getFirst();

        assertThat(run.takeover()).isNull();
        assertThat(run.divergence().seq()).isEqualTo(RUN.getLast().seq());
        assertThat(run.divergence().what())
                .startsWith("data.score is " + run.changed().score());
        assertThat(run.changed().score()).isGreaterThan(run.recorded().score());
        assertThat(shift.lines(1).getFirst()).contains("1 different. A bot finished 0");
    }

    @Test
    void aBotPlaysBothSidesFromTheFirstDifferenceAndSaysSo() {
        Comparison shift = play(data -> data.get("enemies").forEach(enemy -> ((ObjectNode) enemy).put("hp", 900)));
        Variant run = shift.runs().getFirst();

        assertThat(run.divergence().seq())
                .isEqualTo(Samples.first(RUN, "CombatStarted").seq());
        assertThat(run.divergence().what()).startsWith("data.enemy_hp is 900, but was ");
        assertThat(run.takeover().turn())
                .isEqualTo(RUN.subList(1, run.divergence().seq() + 1).stream()
                        .filter(row -> row.envelope().command() != null)
                        .count());
        assertThat(run.onRecordedChoices()).isNull();
        assertThat(run.takeover().control().ending()).isNotNull();
        assertThat(run.changed().ending()).isNotNull().isNotEqualTo(Ending.WON);
        assertThat(String.join("\n", shift.lines(1)))
                .contains("the bot played both from turn " + run.takeover().turn());
    }

    private static List<Row> twentyRuns() {
        LocalGame.Rules rules =
                LocalGame.Rules.of(Samples.GAMEDATA, Settings.from(Map.of()).forRuns());
        return new Recording(new Simulation(rules, BotKind.GREEDY, null, 60), Samples.GAMEDATA)
                .play("1", 20, ProgressListener.NOBODY)
                .flatMap(List::stream)
                .toList();
    }

    @Test
    void reorderedSpawnListsChangeRunsButGiveNoVerdict() {
        Comparison shift = play(
                twentyRuns(),
                data -> data.findValues("spawns").forEach(spawns -> {
                    List<JsonNode> reversed = spawns.valueStream().toList().reversed();
                    ((ArrayNode) spawns).removeAll().addAll(reversed);
                }));

        assertThat(shift.score().up() + shift.score().down()).isPositive();
        assertThat(shift.lines(0))
                .filteredOn(line -> line.contains(" cannot tell. "))
                .hasSize(2);
    }

    @Test
    void aForkIsLeftOutUnlessItIsAskedFor() {
        List<Row> fork = Samples.with(
                Samples.fork(Samples.run(0), Samples.first(RUN, "ShipLaunched").seq(), true));
        Selection forks = new Selection(Set.of(), Set.of(), Set.of(Origin.FORK), Set.of(), null, null);

        assertThat(play(fork, _ -> {}).skipped().values())
                .singleElement()
                .asString()
                .contains("--origin fork");
        assertThat(WhatIf.play(Samples.source(fork), forks, Samples.GAMEDATA).runs())
                .singleElement()
                .returns(null, Variant::divergence);
    }

    @Test
    void aRunUnderOtherRuleCodeIsLeftOutAndNamed(@TempDir Path folder) throws IOException {
        Path file = Files.write(
                folder.resolve("old.jsonl"),
                Samples.altered(
                        RUN,
                        "PlayerMoved",
                        event ->
                                event.put("rulesversion", 0).withObject("/data").put("metres", 1)));

        Comparison shift = WhatIf.play(Samples.file(file), Selection.ALL, Samples.GAMEDATA);

        assertThat(shift.runs()).isEmpty();
        assertThat(shift.skipped().get(Samples.RUNS.getFirst().toString())).contains("version 0 of player's rules");
    }
}
