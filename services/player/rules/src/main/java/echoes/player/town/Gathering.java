package echoes.player.town;

import echoes.contracts.Dice;
import echoes.contracts.command.Command.Gather;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Event;
import echoes.contracts.event.Occasion;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.gamedata.PlayerData;
import echoes.contracts.map.Feature;
import echoes.contracts.map.TownNode;
import echoes.eventsourcing.Decision;
import echoes.player.encounter.Encounters;
import echoes.player.sailor.Sailor;

/** Searching a node for salvage. Dangerous places yield more, and every place runs out. */
public final class Gathering {
    private Gathering() {}

    public static Offer offer(Sailor sailor) {
        return Offer.of(
                        new Gather(),
                        Cost.ofStamina(sailor.data().player().gathering().stamina()))
                .onlyIf(hasSalvage(sailor, sailor.node()), "nothing_to_gather", "There is nothing to gather here.")
                .onlyIfAffordable(sailor.vitals().stamina());
    }

    public static boolean hasSalvage(Sailor sailor, TownNode node) {
        return node.feature() == Feature.RESOURCES
                && sailor.hold().searchesOf(node.id())
                        < sailor.data().player().gathering().times();
    }

    public static Decision.Accepted<Event> gather(Sailor sailor, Cost cost) {
        TownNode here = sailor.node();
        PlayerData.Gathering gathering = sailor.data().player().gathering();
        Dice dice = sailor.dice("salvage at " + here.id(), sailor.hold().searchesOf(here.id()));
        int salvage = gathering.salvage().roll(dice)
                + gathering.extraPerDangerLevel()
                        * Encounters.dangerOf(sailor, here).level();
        return Encounters.after(
                new SalvageGathered(here.id(), salvage, cost.stamina()), sailor, here, Occasion.GATHERING);
    }
}
