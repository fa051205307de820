package echoes.player.town;

import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.ReturnToHarbour;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Event;
import echoes.contracts.event.Occasion;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.TownNode;
import echoes.contracts.unit.Hours;
import echoes.contracts.unit.Metres;
import echoes.eventsourcing.Decision;
import echoes.player.encounter.Encounters;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Walks between a town's nodes. */
public final class Walking {
    private Walking() {}

    public static Cost quote(Sailor sailor, Place from, Place to) {
        Metres metres = Metres.between(from.position(), to.position());
        return new Cost(
                Hours.ZERO, Math.ceilDiv(metres.count(), sailor.data().player().metresPerStamina()), metres);
    }

    public static List<Offer> offers(Sailor sailor) {
        TownNode here = sailor.node();
        int stamina = sailor.vitals().stamina();
        List<Offer> offers = new ArrayList<>();
        for (PlaceId link : here.links()) {
            offers.add(
                    Offer.of(new Move(link), quote(sailor, here, sailor.town().get(link)))
                            .onlyIfAffordable(stamina));
        }
        offers.add(Offer.of(new ReturnToHarbour(), costOf(sailor, wayToHarbour(sailor)))
                .onlyIf(!Harbour.isHere(sailor), "already_at_harbour", "You are at the harbour already.")
                .onlyIfAffordable(stamina));
        return offers;
    }

    public static Decision.Accepted<Event> walk(Sailor sailor, PlaceId to, Cost cost) {
        return follow(sailor, List.of(sailor.town().get(to)), cost);
    }

    public static Decision.Accepted<Event> returnToHarbour(Sailor sailor, Cost cost) {
        return follow(sailor, wayToHarbour(sailor), cost);
    }

    /** However long the way, there is one roll, at its most dangerous place. */
    private static Decision.Accepted<Event> follow(Sailor sailor, List<TownNode> way, Cost cost) {
        TownNode worst = Collections.max(
                way,
                Comparator.comparingDouble(
                        node -> Encounters.dangerOf(sailor, node).encounterRate()));
        List<PlaceId> via =
                way.subList(0, way.size() - 1).stream().map(TownNode::id).toList();
        PlayerMoved arrival = new PlayerMoved(
                Phase.TOWN, sailor.whereabouts().place(), way.getLast().id(), via, cost.metres(), cost.stamina());
        return Encounters.after(arrival, sailor, worst, Occasion.ARRIVAL);
    }

    /** The nodes after this one, ending with the harbour. */
    private static List<TownNode> wayToHarbour(Sailor sailor) {
        List<TownNode> out = sailor.atlas()
                .port(sailor.whereabouts().zone())
                .fromHarbour()
                .to(sailor.whereabouts().place());
        return out.reversed().subList(1, out.size());
    }

    private static Cost costOf(Sailor sailor, List<TownNode> way) {
        Cost cost = Cost.FREE;
        TownNode from = sailor.node();
        for (TownNode next : way) {
            cost = cost.plus(quote(sailor, from, next));
            from = next;
        }
        return cost;
    }
}
