package echoes.player.town;

import echoes.contracts.Services;
import echoes.contracts.command.Command.Embark;
import echoes.contracts.command.Command.Land;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.LandingStarted;
import echoes.contracts.event.PlayerEvent.PlayerEmbarked;
import echoes.contracts.event.PlayerEvent.PlayerLanded;
import echoes.contracts.event.PlayerEvent.TownOpened;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Town;
import echoes.eventsourcing.Decision;
import echoes.player.sailor.Sailor;

/** Going ashore, and back aboard. */
public final class Harbour {
    private Harbour() {}

    public static Offer offerToLand(Sailor sailor) {
        return Offer.of(new Land(), Cost.of(sailor.data().player().landingHours()))
                .onlyIf(sailor.zone().island(), "no_island", "There is no island here to land on.");
    }

    public static Offer offerToEmbark(Sailor sailor) {
        return Offer.of(new Embark(), Cost.FREE)
                .onlyIf(isHere(sailor), "not_at_harbour", "You can embark only at the harbour.");
    }

    /** The first landing goes by way of mapgen, which makes the town and hands over to world. */
    public static Decision.Accepted<Event> beginLanding(Sailor sailor, Cost cost) {
        PlaceId zone = sailor.whereabouts().zone();
        boolean townIsMade = sailor.atlas().ports().containsKey(zone);
        return Decisions.handTo(townIsMade ? Services.WORLD : Services.MAPGEN, new LandingStarted(zone, cost.hours()));
    }

    public static Decision.Accepted<Event> finishLanding(Sailor sailor) {
        Town town = sailor.town();
        PlayerLanded landing = new PlayerLanded(town.zone(), town.harbour());
        if (sailor.ledger().towns().containsKey(town.zone())) {
            return Decisions.askForInput(landing);
        }
        PlaceId relicNode = sailor.relics().nodeIn(town).orElse(null);
        return Decisions.askForInput(
                new TownOpened(town.zone(), Shop.stock(sailor), Errands.post(sailor), relicNode), landing);
    }

    public static Decision.Accepted<Event> embark(Sailor sailor) {
        return Decisions.askForInput(new PlayerEmbarked(sailor.whereabouts().zone()));
    }

    static boolean isHere(Sailor sailor) {
        return sailor.whereabouts().place().equals(sailor.town().harbour());
    }
}
