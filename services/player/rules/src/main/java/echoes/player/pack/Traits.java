package echoes.player.pack;

import echoes.contracts.gamedata.GameData;
import echoes.contracts.gear.ItemKind;
import echoes.contracts.gear.Kit;
import echoes.contracts.gear.Topic;
import echoes.contracts.gear.Trait;
import echoes.player.sailor.Sailor;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;

/** The player's numbers: the base values with gear, perks and research added. */
public final class Traits {
    private Traits() {}

    public static int of(Sailor sailor, Trait trait) {
        GameData data = sailor.data();
        int total = data.player().traits().getOrDefault(trait, 0);
        for (String gear : sailor.pack().worn().values()) {
            total += data.item(gear).bonus().getOrDefault(trait, 0);
        }
        for (Map.Entry<String, Integer> perk : sailor.training().perks().entrySet()) {
            total += perk.getValue() * data.levels().perk(perk.getKey()).bonus().getOrDefault(trait, 0);
        }
        for (Topic topic : sailor.learning().topics()) {
            total += data.study(topic).bonus().getOrDefault(trait, 0);
        }
        return total;
    }

    public static Kit kit(Sailor sailor) {
        Map<Trait, Integer> traits = new EnumMap<>(Trait.class);
        for (Trait trait : Trait.values()) {
            traits.put(trait, of(sailor, trait));
        }
        Map<String, Integer> supplies = new TreeMap<>(sailor.pack().items());
        supplies.keySet().removeIf(id -> sailor.data().item(id).kind() != ItemKind.SUPPLY);
        return new Kit(traits, supplies, sailor.vitals().sickness());
    }
}
