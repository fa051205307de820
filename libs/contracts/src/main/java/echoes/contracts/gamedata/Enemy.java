package echoes.contracts.gamedata;

import java.util.List;

/**
 * Something to fight.
 *
 * @param image where the web client has its picture
 * @param ambush what the player is told when it appears
 * @param pattern its moves, made in order and then from the top
 */
public record Enemy(
        String name,
        String image,
        String ambush,
        int hp,
        int armour,
        double fleeChance,
        Range salvage,
        List<Tactic> pattern) {

    public Enemy {
        Check.atLeast("hp", hp, 1);
        Check.atLeast("armour", armour, 0);
        Check.fraction("flee_chance", fleeChance);
        Check.that(!pattern.isEmpty(), "pattern must have a move");
    }

    public record Tactic(String name, Range damage, int block) {}
}
