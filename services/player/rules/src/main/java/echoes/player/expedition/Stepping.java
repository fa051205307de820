package echoes.player.expedition;

import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Cost;
import echoes.contracts.command.Offer;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.LootTaken;
import echoes.contracts.event.PlayerEvent.LoreFound;
import echoes.contracts.event.PlayerEvent.PatrolMet;
import echoes.contracts.event.PlayerEvent.PlayerStepped;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Hex;
import echoes.contracts.map.PlaceId;
import echoes.eventsourcing.Decision;
import echoes.eventsourcing.NextWriter;
import echoes.player.encounter.Encounters;
import echoes.player.pack.Burden;
import echoes.player.sailor.Delve;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Steps from hex to hex. Loot and lore are picked up in passing, and patrols move with each step. */
public final class Stepping {
    private Stepping() {}

    public static List<Offer> offers(Sailor sailor) {
        Delve delve = sailor.delve();
        List<Offer> offers = new ArrayList<>();
        List<Hex> smoke = Draught.smoke(sailor);
        for (Hex next : delve.at().neighbours()) {
            Draught.stepCost(sailor, delve.at(), next, smoke)
                    .ifPresent(stamina -> offers.add(
                            Burden.onFoot(sailor, Offer.of(new Move(next.placeId()), Cost.ofStamina(stamina)))));
        }
        return offers;
    }

    public static Hex neighbour(Sailor sailor, PlaceId id) {
        return sailor.delve().at().neighbours().stream()
                .filter(hex -> hex.placeId().equals(id))
                .findAny()
                .orElseThrow();
    }

    /** Whether a step would end on the patrol, or beside it and out of the smoke, with no head start left from fleeing. */
    public static boolean wouldMeet(Sailor sailor, int patrol, Hex to) {
        Delve delve = sailor.delve();
        Integer fledAt = delve.patrols().fledAt();
        boolean headStart = fledAt != null
                && delve.patrols().steps() - fledAt
                        < sailor.data().player().exploring().headStart();
        int apart = delve.patrolAt(patrol, 1).stepsTo(to);
        return !headStart
                && (apart == 0 || (apart == 1 && !Draught.smoke(sailor).contains(to)));
    }

    public static Decision.Accepted<Event> step(Sailor before, PlaceId id, Cost cost) {
        Hex to = neighbour(before, id);
        PlayerStepped step = new PlayerStepped(before.delve().at(), to, cost.stamina());
        Sailor sailor = before.after(step);
        Delve delve = sailor.delve();

        List<Event> events = new ArrayList<>(List.of(step));
        delve.here(delve.map().caches(), ExpeditionMap.Cache::at)
                .ifPresent(cache -> events.add(new LootTaken(to, cache.salvage())));
        delve.here(delve.map().lore(), ExpeditionMap.Lore::at)
                .ifPresent(lore -> events.add(new LoreFound(to, lore.title())));
        OptionalInt met = delve.patrolling()
                .filter(patrol -> wouldMeet(before, patrol, to))
                .findFirst();
        if (met.isEmpty()) {
            return new Decision.Accepted<>(events, NextWriter.INPUT);
        }
        events.add(new PatrolMet(met.getAsInt()));
        String enemy = delve.map().patrols().get(met.getAsInt()).enemy();
        return Encounters.certain(sailor, Occasion.PATROL, enemy).after(events);
    }
}
