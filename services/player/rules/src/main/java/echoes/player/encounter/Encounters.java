package echoes.player.encounter;

import static echoes.contracts.event.Decisions.askForInput;
import static echoes.contracts.event.Decisions.handTo;

import echoes.contracts.Dice;
import echoes.contracts.Services;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.EncounterAvoided;
import echoes.contracts.event.PlayerEvent.EncounterTriggered;
import echoes.contracts.event.PlayerEvent.JourneyResumed;
import echoes.contracts.gamedata.Danger;
import echoes.contracts.gamedata.LocationData;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.TownNode;
import echoes.contracts.map.Zone;
import echoes.contracts.wind.Weather;
import echoes.eventsourcing.Decision;
import echoes.player.level.Levels;
import echoes.player.pack.Traits;
import echoes.player.run.Endings;
import echoes.player.sailor.Sailor;

/** Danger, and the roll for an ambush. */
public final class Encounters {
    private Encounters() {}

    /** The danger of any zone, or of a node in the player's town. Ash and a storm each raise it by a level. */
    public static Danger dangerOf(Sailor sailor, Place place) {
        LocationData locations = sailor.data().locations();
        boolean storm = sailor.horizon().air().sky().over(place.id()) == Weather.STORM;
        return locations.raise(
                locations.kindOf(place).dangerConfig(), (underAsh(sailor, place) ? 1 : 0) + (storm ? 1 : 0));
    }

    public static boolean underAsh(Sailor sailor, Place place) {
        PlaceId zone = place instanceof Zone ? place.id() : sailor.whereabouts().zone();
        return sailor.horizon().underAsh().contains(zone);
    }

    /** Records the deed, and then the roll that the place's danger calls for, if any. */
    public static Decision.Accepted<Event> after(Event deed, Sailor before, Place place, Occasion occasion) {

        Sailor sailor = before.after(deed);
        Danger danger = dangerOf(sailor, place);
        LocationData locations = sailor.data().locations();
        if (!locations.levelOf(danger).rolledOn().contains(occasion)) {
            return askForInput(deed);
        }
        Dice dice = sailor.dice("encounter", sailor.encounterRolls());
        double roll = dice.fraction();
        if (roll >= danger.encounterRate()) {
            return askForInput(
                    deed, new EncounterAvoided(place.id(), occasion, danger.level(), danger.encounterRate(), roll));
        }
        String enemy = dice.pick(locations.kindOf(place).spawns(), LocationData.Spawn::weight)
                .enemy();
        return handTo(Services.COMBAT, deed, triggered(sailor, place.id(), occasion, danger, roll, enemy));
    }

    /** A fight in an expedition, which no roll decides. */
    public static Decision.Accepted<Event> certain(Sailor sailor, Occasion occasion, String enemy) {
        TownNode node = sailor.node();
        Danger certainty = new Danger(dangerOf(sailor, node).level(), 1);
        return handTo(Services.COMBAT, triggered(sailor, node.id(), occasion, certainty, 0, enemy));
    }

    private static EncounterTriggered triggered(
            Sailor sailor, PlaceId place, Occasion occasion, Danger danger, double roll, String enemy) {
        int hp = sailor.vitals().hp();
        int stamina = sailor.vitals().stamina();
        return new EncounterTriggered(
                place, occasion, danger.level(), danger.encounterRate(), roll, enemy, hp, stamina, Traits.kit(sailor));
    }

    public static Decision.Accepted<Event> afterFight(Sailor sailor, CombatEnded fight) {
        return switch (fight.result()) {
            case WON, FLED ->
                askForInput(new JourneyResumed(sailor.whereabouts().place())).after(Levels.earned(sailor));
            case DIED -> Endings.end(sailor, Ending.DIED);
            case ABANDONED -> Endings.end(sailor, Ending.ABANDONED);
        };
    }
}
