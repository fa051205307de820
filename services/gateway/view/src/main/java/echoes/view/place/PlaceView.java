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
        String description = locations.kindOf(place).description();
        Danger danger = Encounters.dangerOf(sailor, place);
        return of(place.id(), place.name(), description, place.position(), danger, locations);
    }

    public static PlaceView of(
            PlaceId id, String name, String description, Point position, Danger danger, LocationData locations) {
        double x = coordinate(position.x());
        double y = coordinate(position.y());
        String badge = locations.levelOf(danger).badge();
        return new PlaceView(id.value(), name, description, x, y, danger.level(), badge, danger.encounterRate());
    }

    public static double coordinate(int px) {
        return px / Point.PX_PER_COORDINATE;
    }
}
