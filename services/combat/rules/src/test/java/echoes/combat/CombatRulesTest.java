package echoes.combat;

import static echoes.combat.Fights.BITE;
import static echoes.combat.Fights.ambushedBy;
import static echoes.combat.Fights.fighting;
import static echoes.combat.Fights.unrewarded;
import static echoes.contracts.Scenario.DATA;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Scenario;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Attack;
import echoes.contracts.command.Command.Flee;
import echoes.contracts.command.Command.Gather;
import echoes.contracts.command.Command.Guard;
import echoes.contracts.command.Command.HeavyStrike;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Rest;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.CombatEvent.EnemyActed;
import echoes.contracts.event.CombatEvent.FleeAttempted;
import echoes.contracts.event.CombatEvent.IntentShown;
import echoes.contracts.event.CombatEvent.PlayerAttacked;
import echoes.contracts.event.CombatEvent.PlayerGuarded;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.Intent;
import echoes.contracts.map.PlaceId;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CombatRulesTest {

    @Test
    void anAmbushStartsTheFightAtOnceAndShowsTheEnemysFirstMove() {
        CombatStarted start = ambushedBy("ash_rat", "a")
                .whenHandedOver()
                .thenNextWriterIs("input")
                .only(CombatStarted.class);

        assertThat(start)
                .isEqualTo(new CombatStarted("ash_rat", DATA.enemy("ash_rat").hp(), 80, 60, start.intent()));
        assertThat(start.intent().name()).isEqualTo("Bite");
    }

    @Test
    void bothTurnsAreResolvedInOneDecisionAndTheShownDamageIsWhatLands() {
        Scenario<Arena>.Result round =
                fighting("ash_rat", 100, 80, 60, BITE).when(new Attack()).thenNextWriterIs("input");

        assertThat(round.events()).hasExactlyElementsOfTypes(PlayerAttacked.class, EnemyActed.class, IntentShown.class);
        assertThat(round.only(EnemyActed.class)).isEqualTo(new EnemyActed("Bite", 10, 0, 70));
        assertThat(round.only(PlayerAttacked.class).enemyHp())
                .isEqualTo(100 - round.only(PlayerAttacked.class).damage());
    }

    @Test
    void anEnemyFollowsItsPatternAndThenStartsOver() {
        Scenario<Arena> fight = ambushedBy("cinder_hound", "a").whenHandedOver().afterwards();
        List<String> moves = new ArrayList<>();
        for (int round = 0; round < 4; round++) {
            moves.add(fight.when(new Guard()).only(EnemyActed.class).move());
            fight = fight.when(new Guard()).afterwards();
        }

        assertThat(moves).containsExactly("Snap", "Circle", "Lunge", "Snap");
    }

    @Test
    void aGuardStopsMostOfTheBlowAndRestoresStaminaUpToTheLimit() {
        assertThat(fighting("ash_rat", 16, 80, 98, new Intent("Bite", 12, 0, Map.of(), false))
                        .when(new Guard())
                        .events())
                .startsWith(new PlayerGuarded(2), new EnemyActed("Bite", 3, 9, 77));
    }

    @Test
    void armourAndBlockBluntAnAttackButAHeavyStrikePassesArmour() {
        Scenario<Arena> golem = fighting("basalt_golem", 48, 80, 60, new Intent("Brace", 0, 2, Map.of(), false));

        assertThat(golem.when(new Attack()).only(PlayerAttacked.class).blocked())
                .isEqualTo(2 + DATA.enemy("basalt_golem").armour());
        assertThat(golem.when(new HeavyStrike()).only(PlayerAttacked.class))
                .returns(2, PlayerAttacked::blocked)
                .returns(20, PlayerAttacked::staminaCost);
    }

    @Test
    void aHeavyStrikeNeedsItsStamina() {
        fighting("ash_rat", 16, 80, 19, BITE).when(new HeavyStrike()).thenRefused("too_tired");
    }

    @Test
    void aBeatenEnemyDoesNotAnswer() {
        Scenario<Arena>.Result round =
                fighting("ash_rat", 1, 80, 60, BITE).when(new HeavyStrike()).thenNextWriterIs("player");
        CombatEnded end = round.only(CombatEnded.class);

        assertThat(round.all(EnemyActed.class)).isEmpty();
        assertThat(end)
                .returns(FightResult.WON, CombatEnded::result)
                .returns(80, CombatEnded::hp)
                .returns(40, CombatEnded::stamina);
        assertThat(end.salvage()).isPositive();
    }

    @Test
    void theLastOfThePlayersHealthEndsTheFight() {
        assertThat(fighting("ash_rat", 100, 10, 60, BITE)
                        .when(new Attack())
                        .thenNextWriterIs("player")
                        .events())
                .endsWith(unrewarded(FightResult.DIED, "ash_rat", 0));
    }

    @Test
    void fleeingWorksAtItsShownChanceWithNoRewardAndFailingCostsTheTurn() {
        List<List<Event>> tries = IntStream.range(0, 1000)
                .mapToObj(seed -> ambushedBy("looter", "s" + seed)
                        .whenHandedOver()
                        .afterwards()
                        .when(new Flee())
                        .events())
                .toList();

        assertThat(tries)
                .filteredOn(events -> events.contains(unrewarded(FightResult.FLED, "looter", 80)))
                .hasSizeBetween(650, 750);
        assertThat(tries)
                .allSatisfy(events -> assertThat(events.get(1))
                        .isInstanceOf(
                                ((FleeAttempted) events.getFirst()).escaped() ? CombatEnded.class : EnemyActed.class));
    }

    @Test
    void nothingMovesAndSoNothingTriggersDuringAFight() {
        Scenario<Arena> fight = fighting("ash_rat", 16, 80, 60, BITE);

        Stream.of(new Move(new PlaceId("z2")), new Rest(), new Gather())
                .forEach(command -> fight.when(command).thenRefused("wrong_phase"));
    }

    @Test
    void abandoningAFightGoesThroughPlayerWhoEndsRuns() {
        fighting("ash_rat", 16, 80, 60, BITE)
                .when(new Abandon())
                .then(unrewarded(FightResult.ABANDONED, "ash_rat", 80))
                .thenNextWriterIs("player");
    }
}
