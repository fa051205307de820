package echoes.player;

import static echoes.contracts.Scenario.DATA;
import static echoes.contracts.unit.Hours.ofWeeks;
import static echoes.player.Isles.BAY;
import static echoes.player.Isles.HAVEN;
import static echoes.player.Isles.HOUSES;
import static echoes.player.Isles.RULES;
import static echoes.player.Isles.atSea;
import static echoes.player.Isles.atSeaIn;
import static echoes.player.Isles.clockAt;
import static echoes.player.Isles.complete;
import static echoes.player.Isles.worldMade;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Scenario;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Retire;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Command.Wait;
import echoes.contracts.command.Origin;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Ending;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.event.PlayerEvent.ShipLaunched;
import echoes.contracts.event.WorldEvent.VolcanoErupted;
import echoes.contracts.unit.Hours;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunTest {
    private static StartRun start(String ship, String preset) {
        return new StartRun(Scenario.PLAYER, Origin.HUMAN, "a", true, ship, preset, null);
    }

    @Test
    void aRunPinsItsSettingsAndGameDataAndBeginsInTheHaven() {
        assertThat(RULES.open(start(null, null))).isEqualTo(Decisions.handTo("mapgen", Scenario.runStarted("a")));
        worldMade(Scenario.runStarted("a"))
                .whenHandedOver()
                .then(new ShipLaunched(
                        HAVEN, 100, 100, DATA.player().coins(), DATA.player().items()))
                .thenNextWriterIs("input");
    }

    @Test
    void anUnknownShipOrPresetIsRefusedWithTheChoices() {
        assertThat(RULES.open(start("raft", null)).toString()).contains("unknown_ship", "sloop");
        assertThat(RULES.open(start(null, "v3")).toString()).contains("unknown_town_preset", "v2-small");
    }

    @Test
    void retiringIsOnlyInTheHavenAndAnEscapeScoresItsSalvageButNoWeeks() {
        atSeaIn(BAY).when(new Retire()).thenRefused("not_in_haven");
        atSea().and(new SalvageGathered(HOUSES, 3, 0, 0), clockAt(27.5))
                .when(new Retire())
                .then(new RunEnded(Ending.ESCAPED, ofWeeks(27.5), 3 * 10))
                .thenNextWriterIs("nobody");
    }

    @Test
    void theEruptionSparesOnlyThoseInTheHaven() {
        complete(atSea(), new Wait(), clockAt(30.25), new VolcanoErupted())
                .then(new RunEnded(Ending.ESCAPED, ofWeeks(30), 0));
        complete(atSeaIn(BAY), new Wait(), clockAt(30), new VolcanoErupted())
                .then(new RunEnded(Ending.BURIED, ofWeeks(30), 0));
    }

    @ParameterizedTest
    @CsvSource({"30, ESCAPED", "30.5, BURIED"})
    void aPassageHomeMustEndByTheEruption(double arrival, Ending ending) {
        assertThat(complete(atSeaIn(BAY), new Move(HAVEN), clockAt(arrival), new VolcanoErupted())
                        .only(RunEnded.class)
                        .ending())
                .isEqualTo(ending);
    }

    @ParameterizedTest
    @CsvSource({"DIED, DIED", "ABANDONED, ABANDONED"})
    void aFightCanEndTheRun(FightResult result, Ending ending) {
        atSea().and(new CombatEnded(result, "ash_rat", 0, 0, 0, 0, 0, List.of()))
                .whenHandedOver()
                .then(new RunEnded(ending, Hours.ZERO, 0));
    }
}
