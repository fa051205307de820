package echoes.player.town;

import echoes.contracts.Dice;
import echoes.contracts.command.Command.Gather;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Change.UsedUp;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.SalvageGathered;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.gamedata.PlayerData;
import echoes.contracts.map.Feature;
import echoes.contracts.map.TownNode;
import echoes.eventsourcing.Decision;
import echoes.player.encounter.Encounters;
import echoes.player.pack.Burden;
import echoes.player.sailor.Sailor;

/** Searching a node for salvage. Dangerous places yield more, and every place runs out. */
public final class Gathering {
    private Gathering() {}

    public static Cost cost(Sailor sailor) {
        PlayerData.Gathering gathering = sailor.data().player().gathering();
        return Cost.ofWork(gathering.stamina(), gathering.minutes());
    }

    public static Offer offer(Sailor sailor) {
        Offer gather = Offer.of(new Gather(), cost(sailor))
                .onlyIf(hasSalvage(sailor, sailor.node()), "nothing_to_gather", "There is nothing to gather here.");
        return Burden.affordable(sailor, gather);
    }

    public static boolean hasSalvage(Sailor sailor, TownNode node) {
        return node.feature() == Feature.RESOURCES
                && searchesOf(sailor, node) < sailor.data().player().gathering().times();
    }

    public static Decision.Accepted<Event> gather(Sailor sailor, Cost cost) {
        TownNode here = sailor.node();
        PlayerData.Gathering gathering = sailor.data().player().gathering();
        Dice dice = sailor.dice("salvage at " + here.id(), searchesOf(sailor, here));
        int danger = Encounters.dangerOf(sailor, here).level();
        int salvage = gathering.salvage().roll(dice) + gathering.extraPerDangerLevel() * danger;
        SalvageGathered found = new SalvageGathered(here.id(), salvage, cost.stamina(), cost.minutes());
        return Encounters.after(found, sailor, here, Occasion.GATHERING);
    }

    private static int searchesOf(Sailor sailor, TownNode node) {
        return sailor.ledger().times(new UsedUp(SalvageGathered.class, node.id()));
    }
}
