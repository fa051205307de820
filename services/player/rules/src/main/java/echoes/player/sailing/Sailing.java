package echoes.player.sailing;

import echoes.contracts.Services;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.VoyageStarted;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Hours;
import echoes.contracts.unit.Metres;
import echoes.contracts.wind.Passage;
import echoes.eventsourcing.Decision;
import echoes.player.encounter.Encounters;
import echoes.player.run.Endings;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.List;

/** Passages between zones. */
public final class Sailing {
    private Sailing() {}

    /** Prices a link in the present wind and weather, from the tariff that the world service published. */
    public static Passage quote(Sailor sailor, Zone from, Zone to) {
        Horizon.Air air = sailor.horizon().air();
        return air.tariff().quote(from, to, air.wind(), air.sky().over(to.id()));
    }

    public static List<Offer> offers(Sailor sailor) {
        Zone here = sailor.zone();
        List<Offer> offers = new ArrayList<>();
        for (PlaceId link : here.links()) {
            Passage passage = quote(sailor, here, sailor.chart().get(link));
            offers.add(Offer.of(new Move(link), Cost.of(passage.hours())));
        }
        return offers;
    }

    public static Decision.Accepted<Event> depart(Sailor sailor, PlaceId destination) {
        Zone from = sailor.zone();
        Zone to = sailor.chart().get(destination);
        Passage passage = quote(sailor, from, to);
        Direction heading = from.directionTo(to);
        return Decisions.handTo(
                Services.WORLD,
                new VoyageStarted(from.id(), to.id(), heading, passage.effect(), passage.hours(), passage.modifiers()));
    }

    public static Decision.Accepted<Event> arrive(Sailor sailor, VoyageStarted passage) {
        if (sailor.horizon().endsAfterEruption(Hours.ZERO)) {
            return Endings.end(sailor, Ending.BURIED);
        }
        PlayerMoved arrival = new PlayerMoved(Phase.SEA, passage.from(), passage.to(), List.of(), Metres.ZERO, 0, 0);
        if (sailor.horizon().erupted()) {
            return Endings.atEruption(sailor.after(arrival)).after(List.of(arrival));
        }
        return Encounters.after(arrival, sailor, sailor.chart().get(passage.to()), Occasion.ARRIVAL);
    }
}
