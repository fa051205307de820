package echoes.combat;

import echoes.contracts.Dice;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.FightResult;
import echoes.contracts.gamedata.Enemy;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** What the player leaves a fight with. Only winning is rewarded. */
final class Spoils {
    private Spoils() {}

    static CombatEnded of(Arena arena, FightResult result) {
        Fight fight = arena.fight();
        Enemy enemy = arena.enemy();
        boolean won = result == FightResult.WON;
        Dice dice = arena.dice("spoils");
        List<String> loot = new ArrayList<>();
        if (won) {
            new TreeMap<>(enemy.loot()).forEach((item, chance) -> {
                if (dice.chance(chance)) {
                    loot.add(item);
                }
            });
        }
        return new CombatEnded(
                result,
                fight.enemy(),
                fight.player().hp(),
                fight.stamina(),
                fight.kit().sickness(),
                won ? enemy.salvage().roll(dice) : 0,
                won ? enemy.experience() : 0,
                loot);
    }
}
