package echoes.combat;

import static echoes.contracts.Scenario.LIBRARY;
import static echoes.contracts.Scenario.given;
import static echoes.contracts.Scenario.runStarted;

import echoes.contracts.Scenario;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.CombatEvent.CombatStarted;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.Intent;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.gear.Kit;
import echoes.contracts.gear.Trait;
import echoes.contracts.map.PlaceId;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fights for tests. The player has 80 of 100 health and 60 of 100 stamina, and never lands a critical hit. */
final class Fights {
    static final Intent BITE = new Intent("Bite", 10, 0, Map.of(), false);

    private Fights() {}

    static Kit kit(Map<Trait, Integer> more, int sickness, String... supplies) {
        Map<Trait, Integer> traits = new HashMap<>(Map.of(Trait.MAX_HP, 100, Trait.MAX_STAMINA, 100));
        traits.putAll(more);
        return new Kit(traits, Stream.of(supplies).collect(Collectors.toMap(id -> id, _ -> 1)), sickness);
    }

    static Scenario<Arena> ambushedBy(String enemy, String seed, int hp, int stamina, Kit kit) {
        return given(
                new CombatRules(LIBRARY),
                runStarted(seed),
                new EncounterTriggered(new PlaceId("z1"), Occasion.ARRIVAL, 2, 0.2, 0.1, enemy, hp, stamina, kit));
    }

    static Scenario<Arena> ambushedBy(String enemy, String seed) {
        return ambushedBy(enemy, seed, 80, 60, kit(Map.of(), 0));
    }

    static Scenario<Arena> fighting(String enemy, int enemyHp, int hp, int stamina, Intent intent) {
        return ambushedBy(enemy, "a", hp, stamina, kit(Map.of(), 0))
                .and(new CombatStarted(enemy, enemyHp, hp, stamina, intent));
    }

    /** Against a rat with 200 health. */
    static Scenario<Arena> facing(Intent intent, Kit kit) {
        return ambushedBy("ash_rat", "a", 80, 60, kit).and(new CombatStarted("ash_rat", 200, 80, 60, intent));
    }

    static CombatEnded unrewarded(FightResult result, String enemy, int hp) {
        return new CombatEnded(result, enemy, hp, 60, 0, 0, 0, List.of());
    }
}
