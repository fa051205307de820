package echoes.player.expedition;

import echoes.contracts.Services;
import echoes.contracts.command.Command.Escape;
import echoes.contracts.command.Command.LeaveExpedition;
import echoes.contracts.command.Command.StartExpedition;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.ExpeditionEntered;
import echoes.contracts.event.PlayerEvent.ExpeditionLeft;
import echoes.contracts.event.PlayerEvent.ExpeditionStarted;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.gamedata.PlayerData;
import echoes.contracts.gamedata.Relic;
import echoes.contracts.map.Feature;
import echoes.contracts.map.TownNode;
import echoes.eventsourcing.Decision;
import echoes.player.sailor.Delve;
import echoes.player.sailor.Hold;
import echoes.player.sailor.Sailor;
import java.util.List;

/** Going into an expedition, and the two ways out. */
public final class Entrance {
    private Entrance() {}

    /** Whether the node has an expedition with something left in it. */
    public static boolean isOpen(Sailor sailor, TownNode node) {
        Delve earlier = sailor.ruins().delves().get(node.id());
        return node.feature() == Feature.EXPEDITION && (earlier == null || !earlier.exhausted());
    }

    public static Offer offerToStart(Sailor sailor) {
        Cost cost = Cost.of(sailor.data().player().exploring().hours());
        return Offer.of(new StartExpedition(), cost)
                .onlyIf(isOpen(sailor, sailor.node()), "no_expedition", "There is no expedition to make here.");
    }

    public static List<Offer> offersToLeave(Sailor sailor) {
        Delve delve = sailor.delve();
        return List.of(
                Offer.of(new LeaveExpedition(), Cost.FREE)
                        .onlyIf(delve.at().equals(delve.map().entry()), "not_at_exit", "The exit is not here."),
                Offer.of(new Escape(), Cost.FREE));
    }

    /** The first visit goes by way of mapgen, which makes the map and hands over to world. */
    public static Decision.Accepted<Event> start(Sailor sailor, Cost cost) {
        TownNode site = sailor.node();
        int island = sailor.relics().islands().indexOf(sailor.whereabouts().zone());
        boolean holdsRelic = site.id().equals(sailor.island().relicNode());
        Relic relic = holdsRelic ? sailor.data().relics().get(island) : null;
        return Decisions.handTo(
                sailor.ruins().delves().containsKey(site.id()) ? Services.WORLD : Services.MAPGEN,
                new ExpeditionStarted(site, relic, cost.hours()));
    }

    public static Decision.Accepted<Event> enter(Sailor sailor) {
        return Decisions.askForInput(new ExpeditionEntered(sailor.whereabouts().place()));
    }

    public static Decision.Accepted<Event> leave(Sailor sailor) {
        return Decisions.askForInput(new ExpeditionLeft(sailor.whereabouts().place()));
    }

    /** What running to safety would cost now. It never kills, so it is always a way out. */
    public static RanToSafety flight(Sailor sailor) {
        PlayerData.Exploring exploring = sailor.data().player().exploring();
        Hold haul = sailor.haul();
        return new RanToSafety(
                sailor.whereabouts().place(),
                Math.min(exploring.escapeHp(), sailor.vitals().hp() - 1),
                (int) Math.ceil(haul.salvage() * exploring.escapeShare()),
                haul.relics().size());
    }
}
