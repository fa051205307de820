package echoes.view;

import echoes.contracts.gamedata.Danger;
import echoes.contracts.gamedata.LocationData;
import echoes.contracts.map.Place;
import echoes.contracts.map.Point;
import echoes.player.encounter.Encounters;
import echoes.player.sailor.Sailor;

/** A place as a player sees it, wherever it is shown. */
record Sight(
        String id,
        String name,
        String description,
        double x,
        double y,
        int dangerLevel,
        String badge,
        double encounterRate) {
    static Sight of(Sailor sailor, Place place) {
        LocationData locations = sailor.data().locations();
        Danger danger = Encounters.dangerOf(sailor, place);
        return new Sight(
                place.id().value(),
                place.name(),
                locations.kindOf(place).description(),
                coordinate(place.position().x()),
                coordinate(place.position().y()),
                danger.level(),
                locations.levelOf(danger).badge(),
                danger.encounterRate());
    }

    static double coordinate(int px) {
        return px / Point.PX_PER_COORDINATE;
    }
}
