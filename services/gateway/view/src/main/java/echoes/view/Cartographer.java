package echoes.view;

import echoes.contracts.command.Phase;
import echoes.contracts.map.Chart;
import echoes.contracts.map.Feature;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.player.encounter.Encounters;
import echoes.player.sailor.Sailor;
import echoes.player.town.Gathering;
import echoes.view.api.KnownMap;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Draws the map that the player is on. */
public final class Cartographer {
    private Cartographer() {}

    public static KnownMap draw(RunView view) {
        return view.sailor().whereabouts().ashore() ? town(view) : chart(view);
    }

    private static KnownMap chart(RunView view) {
        Chart chart = view.sailor().atlas().chart();
        Map<PlaceId, Double> ashWeeks = new HashMap<>();
        view.logbook()
                .ashSchedule()
                .forEach(fall -> ashWeeks.put(fall.zone(), fall.at().weeks()));
        List<KnownMap.KnownPlace> zones = chart.zones().stream()
                .map(zone -> place(
                        view,
                        zone,
                        ashWeeks.get(zone.id()),
                        Map.of(
                                "haven", zone.id().equals(chart.haven()),
                                "volcano", zone.id().equals(chart.volcano()),
                                "capital", zone.id().equals(chart.capital()),
                                "island", zone.island(),
                                "visited", view.logbook().visited().contains(zone.id()))))
                .toList();
        return new KnownMap(view.mapVersion(), Phase.SEA, "The Archipelago", zones, List.of(), null);
    }

    private static KnownMap town(RunView view) {
        Sailor sailor = view.sailor();
        Town town = sailor.town();
        List<KnownMap.KnownPlace> nodes = town.nodes().stream()
                .map(node -> place(
                        view,
                        node,
                        null,
                        Map.of(
                                "harbour", node.id().equals(town.harbour()),
                                "resources", Gathering.hasSalvage(sailor, node),
                                "bare", node.feature() == Feature.RESOURCES && !Gathering.hasSalvage(sailor, node))))
                .toList();
        List<KnownMap.GroundCell> cells = town.grid().cells().stream()
                .map(cell -> new KnownMap.GroundCell(
                        cell.coords().q(),
                        cell.coords().r(),
                        Sight.coordinate(cell.coords().position().x()),
                        Sight.coordinate(cell.coords().position().y()),
                        cell.type().name().toLowerCase(Locale.ROOT)))
                .toList();
        return new KnownMap(
                view.mapVersion(),
                Phase.TOWN,
                sailor.zone().name(),
                nodes,
                ids(town.road()),
                new KnownMap.Ground(town.zoom(), Sight.coordinate(Hex.RADIUS_PX), cells));
    }

    private static KnownMap.KnownPlace place(
            RunView view, Place place, @Nullable Double ashWeek, Map<String, Boolean> marks) {
        Sight sight = Sight.of(view.sailor(), place);
        Map<String, Boolean> all = new TreeMap<>(marks);
        all.put("ash", Encounters.underAsh(view.sailor(), place));
        all.values().removeIf(applies -> !applies);
        TownNode node = place instanceof TownNode inTown ? inTown : null;
        return new KnownMap.KnownPlace(
                sight.id(),
                sight.name(),
                place.kind(),
                sight.description(),
                sight.x(),
                sight.y(),
                sight.dangerLevel(),
                sight.badge(),
                sight.encounterRate(),
                ids(place.links()),
                List.copyOf(all.keySet()),
                ashWeek,
                node == null ? null : node.region(),
                node == null ? null : Sight.coordinate(node.size()));
    }

    private static List<String> ids(List<PlaceId> places) {
        return places.stream().map(PlaceId::value).toList();
    }
}
