package echoes.view.map;

import echoes.contracts.command.Phase;
import echoes.contracts.gamedata.PlayerData;
import echoes.contracts.map.Cell;
import echoes.contracts.map.Chart;
import echoes.contracts.map.Feature;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.contracts.wind.Weather;
import echoes.player.encounter.Encounters;
import echoes.player.expedition.Entrance;
import echoes.player.sailor.Horizon;
import echoes.player.sailor.Sailor;
import echoes.player.town.Gathering;
import echoes.view.api.KnownMap;
import echoes.view.expedition.ExpeditionMapView;
import echoes.view.fold.RunView;
import echoes.view.place.PlaceView;
import echoes.view.text.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Draws the map that the player is on. */
public final class MapView {
    private MapView() {}

    public static KnownMap draw(RunView view) {
        return switch (view.sailor().phase()) {
            case EXPEDITION -> ExpeditionMapView.draw(view);
            case TOWN -> town(view);
            default -> chart(view);
        };
    }

    public static KnownMap chart(RunView view) {
        Sailor sailor = view.sailor();
        Horizon.Air air = sailor.horizon().air();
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
                                "haven",
                                zone.id().equals(chart.haven()),
                                "volcano",
                                zone.id().equals(chart.volcano()),
                                "capital",
                                zone.id().equals(chart.capital()),
                                "island",
                                zone.island(),
                                "storm",
                                air.sky().over(zone.id()) == Weather.STORM,
                                "calm",
                                air.sky().over(zone.id()) == Weather.CALM,
                                "relic",
                                Rumours.relicOn(sailor, zone.id()),
                                "plundered",
                                Rumours.plundered(sailor, zone.id()),
                                "visited",
                                view.logbook().visited().contains(zone.id()))))
                .toList();
        List<KnownMap.KnownStrait> straits = air.tariff().straits().stream()
                .map(strait -> new KnownMap.KnownStrait(
                        strait.from().value(), strait.to().value()))
                .toList();
        return new KnownMap(view.mapVersion(), Phase.SEA, "The Archipelago", zones, List.of(), straits, null);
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
                                "harbour",
                                node.id().equals(town.harbour()),
                                "shop",
                                node.feature() == Feature.SHOP,
                                "research",
                                node.feature() == Feature.RESEARCH,
                                "relic",
                                Rumours.relicAt(sailor, sailor.island(), node.id()),
                                "entered",
                                sailor.ruins().delves().containsKey(node.id()),
                                "expedition",
                                Entrance.isOpen(sailor, node),
                                "explored",
                                node.feature() == Feature.EXPEDITION && !Entrance.isOpen(sailor, node),
                                "resources",
                                Gathering.hasSalvage(sailor, node),
                                "bare",
                                node.feature() == Feature.RESOURCES && !Gathering.hasSalvage(sailor, node))))
                .toList();
        List<KnownMap.GroundCell> cells =
                town.grid().cells().stream().map(MapView::cell).toList();
        return new KnownMap(
                view.mapVersion(),
                Phase.TOWN,
                sailor.zone().name(),
                nodes,
                ids(town.road()),
                List.of(),
                new KnownMap.Ground(town.zoom(), PlaceView.coordinate(Hex.RADIUS_PX), cells, List.of(), List.of()));
    }

    private static KnownMap.KnownPlace place(
            RunView view, Place place, @Nullable Double ashWeek, Map<String, Boolean> marks) {
        PlaceView sight = PlaceView.of(view.sailor(), place);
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
                node == null ? null : detail(view.sailor(), node),
                ashWeek,
                node == null ? null : node.region(),
                node == null ? null : PlaceView.coordinate(node.size()));
    }

    public static KnownMap.GroundCell cell(Cell cell) {
        Hex hex = cell.coords();
        return new KnownMap.GroundCell(
                hex.placeId().value(),
                hex.q(),
                hex.r(),
                PlaceView.coordinate(cell.position().x()),
                PlaceView.coordinate(cell.position().y()),
                cell.type(),
                cell.passable(),
                cell.obstacle());
    }

    private static @Nullable String detail(Sailor sailor, TownNode node) {
        PlayerData player = sailor.data().player();
        if (Entrance.isOpen(sailor, node)) {
            return "An expedition takes " + Words.duration(player.exploring().hours())
                    + ". Every step inside costs stamina, and there is no resting.";
        }
        if (Gathering.hasSalvage(sailor, node)) {
            return "Gathering salvage takes " + Words.cost(Gathering.cost(sailor)) + ".";
        }
        if (node.feature() == Feature.SHOP) {
            return "The shop buys salvage and treasure, and sells supplies and gear.";
        }
        return node.feature() == Feature.RESEARCH
                ? "An archive, where lore from expeditions becomes lasting help."
                : null;
    }

    private static List<String> ids(List<PlaceId> places) {
        return places.stream().map(PlaceId::value).toList();
    }
}
