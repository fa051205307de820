package echoes.view.place;

import echoes.contracts.map.Cell;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.TownNode;
import echoes.player.encounter.Encounters;
import echoes.view.api.KnownMap;
import echoes.view.fold.RunView;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The places and the ground that every kind of map is drawn from. */
public final class MapParts {
    private MapParts() {}

    public static KnownMap.KnownPlace place(
            RunView view, Place place, @Nullable Double ashWeek, @Nullable String detail, Map<String, Boolean> marks) {
        PlaceView shown = PlaceView.of(view.sailor(), place);
        Map<String, Boolean> all = new TreeMap<>(marks);
        all.put("ash", Encounters.underAsh(view.sailor(), place));
        all.values().removeIf(applies -> !applies);
        TownNode node = place instanceof TownNode inTown ? inTown : null;
        return new KnownMap.KnownPlace(
                shown.id(),
                shown.name(),
                place.kind(),
                shown.description(),
                shown.x(),
                shown.y(),
                shown.dangerLevel(),
                shown.badge(),
                shown.encounterRate(),
                ids(place.links()),
                List.copyOf(all.keySet()),
                detail,
                ashWeek,
                node == null ? null : node.region(),
                node == null ? null : PlaceView.coordinate(node.size()));
    }

    public static KnownMap.GroundCell cell(Cell cell) {
        Hex hex = cell.coords();
        double x = PlaceView.coordinate(cell.position().x());
        double y = PlaceView.coordinate(cell.position().y());
        return new KnownMap.GroundCell(
                hex.placeId().value(), hex.q(), hex.r(), x, y, cell.type(), cell.passable(), cell.obstacle());
    }

    public static List<String> ids(List<PlaceId> places) {
        return places.stream().map(PlaceId::value).toList();
    }
}
