package echoes.player.town;

import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.ReturnToHarbour;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.gamedata.Danger;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.gamedata.PlayerData;
import echoes.contracts.gear.Trait;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.TownNode;
import echoes.contracts.unit.Metres;
import echoes.eventsourcing.Decision;
import echoes.player.encounter.Encounters;
import echoes.player.pack.Burden;
import echoes.player.pack.Traits;
import echoes.player.sailor.Atlas;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** Walks between a town's nodes. */
public final class Walking {
    private Walking() {}

    /** No link costs more than a rested player has, so that none can strand them. */
    public static Cost quote(Sailor sailor, Place from, Place to) {
        PlayerData player = sailor.data().player();
        PlayerData.Walking walking = player.walking();
        Metres metres = Metres.between(from.position(), to.position());
        double effort = 1 + walking.fullLoadSurcharge() * Burden.load(sailor) / Burden.limit(sailor);
        int stamina = (int) Math.ceil(metres.count() * effort / walking.metresPerStamina());
        return Cost.ofWalk(
                metres,
                Math.min(stamina, Traits.of(sailor, Trait.MAX_STAMINA)),
                Math.min(Math.ceilDiv(metres.count(), walking.metresPerMinute()), player.daylightMinutes()));
    }

    public static List<Offer> offers(Sailor sailor) {
        TownNode here = sailor.node();

        List<Offer> offers = new ArrayList<>();
        for (PlaceId link : here.links()) {
            offers.add(
                    Offer.of(new Move(link), quote(sailor, here, sailor.town().get(link))));
        }
        offers.add(Offer.of(new ReturnToHarbour(), costOf(sailor, wayToHarbour(sailor)))
                .onlyIf(!Harbour.isHere(sailor), "already_at_harbour", "You are at the harbour already."));
        offers.replaceAll(offer -> Burden.onFoot(sailor, offer));
        return offers;
    }

    public static Decision.Accepted<Event> walk(Sailor sailor, PlaceId to, Cost cost) {
        return follow(sailor, List.of(sailor.town().get(to)), cost);
    }

    public static Decision.Accepted<Event> returnToHarbour(Sailor sailor, Cost cost) {
        return follow(sailor, wayToHarbour(sailor), cost);
    }

    public static Danger dangerOfReturn(Sailor sailor) {
        return Encounters.dangerOf(sailor, mostDangerous(sailor, wayToHarbour(sailor)));
    }

    /** However long the way, there is one roll, at its most dangerous place. */
    private static Decision.Accepted<Event> follow(Sailor sailor, List<TownNode> way, Cost cost) {

        List<PlaceId> via =
                way.subList(0, way.size() - 1).stream().map(TownNode::id).toList();
        PlaceId from = sailor.whereabouts().place();
        PlayerMoved arrival = new PlayerMoved(
                Phase.TOWN, from, way.getLast().id(), via, cost.metres(), cost.stamina(), cost.minutes());
        return Encounters.after(arrival, sailor, mostDangerous(sailor, way), Occasion.ARRIVAL);
    }

    private static TownNode mostDangerous(Sailor sailor, List<TownNode> way) {
        return Collections.max(
                way,
                Comparator.comparingDouble(
                        node -> Encounters.dangerOf(sailor, node).encounterRate()));
    }

    /** The nodes after this one, ending with the harbour. */
    private static List<TownNode> wayToHarbour(Sailor sailor) {
        Atlas.Port port = sailor.atlas().port(sailor.whereabouts().zone());
        List<TownNode> out = port.fromHarbour().to(sailor.whereabouts().place());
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
