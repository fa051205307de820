package echoes.combat;

import static echoes.combat.Fights.BITE;
import static echoes.combat.Fights.ambushedBy;
import static echoes.combat.Fights.facing;
import static echoes.combat.Fights.kit;
import static echoes.contracts.Scenario.DATA;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import echoes.contracts.Scenario;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Attack;
import echoes.contracts.command.Command.Equip;
import echoes.contracts.command.Command.Guard;
import echoes.contracts.command.Command.HeavyStrike;
import echoes.contracts.command.Command.UseItem;
import echoes.contracts.event.CombatEvent.BloodLost;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.CombatEvent.EnemyActed;
import echoes.contracts.event.CombatEvent.EnemyStunned;
import echoes.contracts.event.CombatEvent.IntentShown;
import echoes.contracts.event.CombatEvent.ItemUsedInFight;
import echoes.contracts.event.CombatEvent.PlayerAttacked;
import echoes.contracts.event.CombatEvent.StatusInflicted;
import echoes.contracts.event.Combatant;
import echoes.contracts.event.Intent;
import echoes.contracts.gamedata.Range;
import echoes.contracts.gear.Effect;
import echoes.contracts.gear.Kit;
import echoes.contracts.gear.Relief;
import echoes.contracts.gear.Status;
import echoes.contracts.gear.Trait;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Statuses, gear and supplies in a fight. */
class StatusTest {
    private static final Kit BARE = kit(Map.of(), 0);

    private static Intent inflicting(Status status, int stacks) {
        return new Intent("Rake", 10, 0, Map.of(status, stacks), false);
    }

    private static int attack(Scenario<Arena> fight) {
        return fight.when(new Attack()).only(PlayerAttacked.class).damage();
    }

    @Test
    void bleedingHurtsEachRoundAndFades() {
        Scenario<Arena>.Result cut =
                facing(inflicting(Status.BLEEDING, 2), BARE).when(new Attack());
        Scenario<Arena>.Result second = cut.afterwards().when(new Guard());

        assertThat(cut.only(BloodLost.class)).isEqualTo(new BloodLost(Combatant.PLAYER, 2, 68));
        assertThat(second.only(BloodLost.class).damage()).isEqualTo(1);
        assertThat(second.afterwards().when(new Guard()).all(BloodLost.class)).isEmpty();
    }

    @Test
    void aGuardKeepsOffEveryStatus() {
        assertThat(Status.values())
                .allMatch(status -> facing(inflicting(status, 1), BARE)
                        .when(new Guard())
                        .all(StatusInflicted.class)
                        .isEmpty())
                .allMatch(status -> facing(inflicting(status, 1), BARE)
                                .when(new Attack())
                                .all(StatusInflicted.class)
                                .size()
                        == 1);
    }

    @Test
    void aStunHalvesOnlyTheNextBlow() {
        Scenario<Arena> stunned =
                facing(inflicting(Status.STUNNED, 1), BARE).when(new Attack()).afterwards();

        assertThat(Odds.force(stunned.state(), false)).isEqualTo(new Range(3, 5));
        assertThat(Odds.force(stunned.when(new Guard()).afterwards().state(), false))
                .isEqualTo(new Range(7, 11));
    }

    @Test
    void ashSicknessWeakensBlowsHasALimitAndOutlastsTheFight() {
        Scenario<Arena> sick = facing(inflicting(Status.ASH_SICKNESS, 3), kit(Map.of(), 4));

        assertThat(Odds.force(sick.state(), false)).isEqualTo(new Range(3, 7));
        assertThat(sick.when(new Attack())
                        .afterwards()
                        .when(new Abandon())
                        .only(CombatEnded.class)
                        .sickness())
                .isEqualTo(5);
    }

    @Test
    void aHeavyStrikeStunsOnlyAnEnemyThatIsOpenToIt() {
        Scenario<Arena> open = facing(new Intent("Flare", 20, 0, Map.of(), true), BARE);

        assertThat(open.when(new HeavyStrike()).events())
                .hasExactlyElementsOfTypes(PlayerAttacked.class, EnemyStunned.class, IntentShown.class);
        assertThat(open.when(new Attack()).only(EnemyActed.class).damage()).isEqualTo(20);
        assertThat(facing(BITE, BARE).when(new HeavyStrike()).all(EnemyStunned.class))
                .isEmpty();
    }

    @Test
    void traitsAddDamageCriticalHitsAndBleeding() {
        int plain = attack(facing(BITE, BARE));
        Scenario<Arena>.Result critical = facing(BITE, kit(Map.of(Trait.CRITICAL, 100, Trait.BLEED, 3), 0))
                .when(new Attack());

        assertThat(attack(facing(BITE, kit(Map.of(Trait.DAMAGE, 4), 0)))).isEqualTo(plain + 4);
        assertThat(critical.only(PlayerAttacked.class).damage()).isEqualTo(plain * 3 / 2);
        assertThat(critical.only(BloodLost.class))
                .isEqualTo(new BloodLost(Combatant.ENEMY, 3, 200 - plain * 3 / 2 - 3));
    }

    @Test
    void armourComesOffTheShownIntentButNeverAllOfIt() {
        IntUnaryOperator shown = armour -> ambushedBy("ash_rat", "a", 80, 60, kit(Map.of(Trait.ARMOUR, armour), 0))
                .whenHandedOver()
                .only(CombatStarted.class)
                .intent()
                .damage();

        assertThat(shown.applyAsInt(1)).isEqualTo(shown.applyAsInt(0) - 1);
        assertThat(shown.applyAsInt(50)).isEqualTo(1);
    }

    @Test
    void aSupplyTakesTheTurnAndIsUsedUp() {
        Scenario<Arena> bleeding = facing(BITE, kit(Map.of(), 0, "bandage"))
                .and(new StatusInflicted(Combatant.PLAYER, Status.BLEEDING, 4));

        Scenario<Arena>.Result round = bleeding.when(new UseItem("bandage"));

        assertThat(round.events())
                .hasSize(3)
                .startsWith(
                        new ItemUsedInFight("bandage", new Relief(20, 0, 0), 0, 200),
                        new EnemyActed("Bite", 10, 0, 90));
        round.afterwards().when(new UseItem("bandage")).thenRefused("not_on_offer");
        bleeding.when(new Equip("cutlass")).thenRefused("wrong_phase");
    }

    @Test
    void aFirePotPassesAnyBlockAndFlashPowderStuns() {
        Scenario<Arena> fight =
                facing(new Intent("Brace", 9, 50, Map.of(), false), kit(Map.of(), 0, "fire_pot", "flash_powder"));

        assertThat(fight.when(new UseItem("fire_pot"))
                        .only(ItemUsedInFight.class)
                        .damage())
                .isEqualTo(DATA.item("fire_pot").strength(Effect.HARM));
        assertThat(fight.when(new UseItem("flash_powder")).all(EnemyActed.class))
                .isEmpty();
    }

    @Test
    void aWinGivesExperienceAndLootAtItsChance() {
        List<CombatEnded> wins = IntStream.range(0, 600)
                .mapToObj(seed -> ambushedBy("looter", "s" + seed)
                        .and(new CombatStarted("looter", 1, 80, 60, BITE))
                        .when(new Attack())
                        .only(CombatEnded.class))
                .toList();

        assertThat(wins)
                .allMatch(win -> win.experience() == DATA.enemy("looter").experience());
        assertThat(wins.stream().filter(win -> win.loot().contains("bandage")).count() / 600.0)
                .isCloseTo(DATA.enemy("looter").loot().get("bandage"), within(0.06));
    }
}
