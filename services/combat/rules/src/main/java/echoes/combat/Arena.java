package echoes.combat;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Dice;
import echoes.contracts.event.CombatEvent;
import echoes.contracts.event.Event;
import echoes.contracts.event.FoldedBy;
import echoes.contracts.event.Intent;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Enemy;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gear.ItemKind;
import echoes.contracts.gear.Trait;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What combat knows of a run.
 *
 * @param fights how many have begun
 * @param latest the fight in progress, or the last one
 */
public record Arena(
        String seed, GameData data, int fights, @Nullable Fight latest) {
    public static Arena begin(RunStarted run, GameData data) {
        return new Arena(run.seed(), data, 0, null);
    }

    public Arena evolve(Event event) {
        if (!(event instanceof FoldedBy.Combat own)) {
            return this;
        }
        return switch (own) {
            case EncounterTriggered ambush -> new Arena(seed, data, fights + 1, Fight.ambush(ambush));
            case CombatEvent inFight -> new Arena(seed, data, fights, fight().evolve(inFight));
        };
    }

    public boolean fighting() {
        return latest != null && !latest.over();
    }

    public Fight fight() {
        return requireNonNull(latest, "No fight has begun");
    }

    public Enemy enemy() {
        return data.enemy(fight().enemy());
    }

    /** The id of every supply in the game, carried or not, in order. */
    public List<String> supplyKinds() {
        return data.items().keySet().stream()
                .filter(id -> data.item(id).kind() == ItemKind.SUPPLY)
                .sorted()
                .toList();
    }

    /** Rolls the damage now, so that the player is shown the number that will land. Armour never stops all of it. */
    Intent nextIntent() {
        List<Enemy.Tactic> pattern = enemy().pattern();
        Enemy.Tactic tactic = pattern.get(fight().round() % pattern.size());
        int rolled = tactic.damage().roll(dice("intent"));
        int damage = Math.max(Math.min(rolled, 1), rolled - fight().kit().of(Trait.ARMOUR));
        return new Intent(tactic.name(), damage, tactic.block(), tactic.inflicts(), tactic.interruptible());
    }

    Dice dice(String purpose) {
        return Dice.of(seed, "fight " + fights + " " + purpose, fight().round());
    }
}
