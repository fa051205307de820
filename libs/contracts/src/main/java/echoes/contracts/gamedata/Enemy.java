package echoes.contracts.gamedata;

import echoes.contracts.gear.Status;
import java.util.List;
import java.util.Map;

/**
 * Something to fight.
 *
 * @param image where the web client has its picture
 * @param ambush what the player is told when it appears
 * @param loot the chance of each item, rolled one by one
 * @param pattern its moves, made in order and then from the top
 */
public record Enemy(
        String name,
        String image,
        String ambush,
        int hp,
        int armour,
        double fleeChance,
        int experience,
        Range salvage,
        Map<String, Double> loot,
        List<Tactic> pattern)
        implements Checked {
    @Override
    public void check() {
        Check.atLeast("hp", hp, 1);
        Check.atLeast("armour", armour, 0);
        Check.fraction("flee_chance", fleeChance);
        Check.atLeast("experience", experience, 0);
        loot.forEach((item, chance) -> Check.fraction("loot." + item, chance));
        Check.that(!pattern.isEmpty(), "pattern must have a move");
    }

    public record Tactic(String name, Range damage, int block, Map<Status, Integer> inflicts, boolean interruptible)
            implements Checked {
        @Override
        public void check() {
            Check.atLeast("block", block, 0);
            Check.amounts("inflicts", inflicts);
        }
    }
}
