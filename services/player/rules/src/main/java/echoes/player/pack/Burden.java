package echoes.player.pack;

import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.gear.Trait;
import echoes.player.sailor.Sailor;

/** The weight limit, and what else can keep the player from an action that is on offer. */
public final class Burden {
    private Burden() {}

    public static int load(Sailor sailor) {
        return sailor.pack().weight()
                + sailor.hold().relics().size() * sailor.data().player().relicWeight();
    }

    public static int limit(Sailor sailor) {
        return Traits.of(sailor, Trait.CARRY);
    }

    /** Finds can take the player over the limit. Then something must be dropped, sold or used before going on. */
    public static Offer onFoot(Sailor sailor, Offer offer) {
        return affordable(
                sailor,
                offer.onlyIf(load(sailor) <= limit(sailor), "overloaded", "You carry too much. Drop something."));
    }

    public static Offer affordable(Sailor sailor, Offer offer) {
        Cost cost = offer.cost();
        return offer.onlyIfAffordable(sailor.vitals().stamina())
                .onlyIf(
                        cost.minutes() <= sailor.daylight(),
                        "no_daylight",
                        "There is too little daylight left. Rest to begin a new day.")
                .onlyIf(cost.coins() <= sailor.pack().coins(), "too_poor", "That costs more coins than you have.")
                .onlyIf(cost.lore() <= sailor.unspentLore(), "too_little_lore", "That takes more lore than you have.");
    }
}
