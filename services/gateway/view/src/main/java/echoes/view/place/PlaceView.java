package echoes.view.place;

import echoes.contracts.gamedata.Danger;
import echoes.contracts.gamedata.LocationData;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.player.encounter.Encounters;
import echoes.player.sailor.Sailor;

/** A place as a player sees it, wherever it is shown. */
public record PlaceView(
        String id,
        String name,
        String description,
        double x,
        double y,
        int dangerLevel,
        String badge,
        double encounterRate) {
    public static PlaceView of(Sailor sailor, Place place) {
        LocationData locations = sailor.data().locations();
        return of(
                place.id(),
                place.name(),
                locations.kindOf(place).description(),
                place.position(),
                Encounters.dangerOf(sailor, place),
                locations);
    }

    public static PlaceView of(
            PlaceId id, String name, String description, Point position, Danger danger, LocationData locations) {
        return new PlaceView(
                id.value(),
                name,
                description,
                coordinate(position.x()),
                coordinate(position.y()),
                danger.level(),
                locations.levelOf(danger).badge(),
                danger.encounterRate());
    }

    public static double coordinate(int px) {
        return px / Point.PX_PER_COORDINATE;
    }
}
