package echoes.view.text;

import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Item;
import echoes.contracts.gamedata.Study;
import echoes.contracts.gear.Effect;
import echoes.contracts.gear.Relief;
import echoes.contracts.gear.Status;
import echoes.contracts.gear.Trait;
import echoes.player.run.Score;
import echoes.view.api.Affliction;
import echoes.view.api.ItemCard;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.BiFunction;

/** Items, bonuses and statuses in words. The numbers are the game data's, so they cannot go stale. */
public final class ItemText {
    private ItemText() {}

    public static ItemCard item(String id, GameData data) {
        Item item = data.item(id);
        return new ItemCard(
                id,
                item.name(),
                item.description(),
                item.image(),
                item.kind(),
                item.weight(),
                effect(item, data),
                item.bonus(),
                item.use());
    }

    private static String effect(Item item, GameData data) {
        return switch (item.kind()) {
            case TREASURE ->
                "Scores " + Words.counted(Score.forTreasure(item, data), "point") + " at home, or sells for about "
                        + Words.counted(item.price(), "coin");
            case WEAPON, ARMOUR, CHARM -> bonus(item.bonus());
            case SUPPLY -> listed(item.use(), ItemText::use);
        };
    }

    /** What a supply would do now, given how much health and stamina the player lacks. */
    public static String useNow(Item supply, Relief missing) {
        Relief relief = supply.relief(missing);
        Map<Effect, Integer> effects = new EnumMap<>(supply.use());
        effects.replace(Effect.HEAL, relief.hp());
        effects.replace(Effect.REFRESH, relief.stamina());
        effects.replace(Effect.CURE, relief.sickness());
        effects.values().removeIf(strength -> strength == 0);
        return listed(effects, ItemText::use);
    }

    public static String study(Study study) {
        return study.description() + (study.bonus().isEmpty() ? "" : " " + bonus(study.bonus()) + ".");
    }

    public static String bonus(Map<Trait, Integer> bonus) {
        return bonus(bonus, 1);
    }

    public static String bonus(Map<Trait, Integer> bonus, int times) {
        return listed(
                bonus,
                (trait, amount) -> "+" + (amount * times)
                        + switch (trait) {
                            case MAX_HP -> " health";
                            case MAX_STAMINA -> " stamina";
                            case CARRY -> " weight limit";
                            case DAMAGE -> " damage";
                            case ARMOUR -> " armour";
                            case CRITICAL -> "% critical chance";
                            case BLEED -> " bleeding on heavy and critical hits";
                            case FLEE -> "% chance to flee";
                        });
    }

    public static List<Affliction> afflictions(Map<Status, Integer> statuses, GameData data) {
        List<Affliction> shown = new ArrayList<>();
        statuses.forEach((status, stacks) -> {
            if (stacks > 0) {
                shown.add(affliction(status, stacks, data));
            }
        });
        return shown;
    }

    private static Affliction affliction(Status status, int stacks, GameData data) {
        String effect = switch (status) {
            case BLEEDING -> "Loses " + stacks + " health this round, and one less each round after";
            case STUNNED ->
                "A blow this turn has " + Words.percent(data.combat().stunnedShare()) + " of its force";
            case ASH_SICKNESS -> "Blows deal " + stacks + " less, until rest or a cure";
        };
        return new Affliction(status, Words.nameOf(status), stacks, effect);
    }

    private static String use(Effect effect, int strength) {
        return switch (effect) {
            case HEAL -> "+" + strength + " health, stops bleeding";
            case REFRESH -> "+" + strength + " stamina";
            case CURE -> "−" + strength + " ash sickness";
            case HARM -> strength + " damage through any defence";
            case STUN -> "the enemy loses its move";
        };
    }

    private static <K extends Comparable<K>> String listed(
            Map<K, Integer> amounts, BiFunction<K, Integer, String> words) {
        StringJoiner parts = new StringJoiner(", ");
        amounts.forEach((key, amount) -> parts.add(words.apply(key, amount)));
        return parts.toString();
    }
}
