package echoes.cli.map;

import echoes.contracts.gamedata.LocationData;
import echoes.contracts.map.Chart;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Feature;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.contracts.map.Zone;
import java.util.List;

/** Draws each kind of map. */
final class Pictures {
    private static final List<String> DANGER_COLOURS = List.of("#4caf50", "#e6c229", "#f08a24", "#d7372f");

    private Pictures() {}

    static Svg chart(Chart chart, LocationData locations) {
        var xs = chart.zones().stream().mapToInt(zone -> zone.position().x()).summaryStatistics();
        var ys = chart.zones().stream().mapToInt(zone -> zone.position().y()).summaryStatistics();
        Svg svg = new Svg(
                new Point(xs.getMin() - 1400, ys.getMin() - 1400),
                new Point(xs.getMax() + 1400, ys.getMax() + 1400),
                "#2f5d7c");
        for (Zone zone : chart.zones()) {
            for (PlaceId link : zone.links()) {
                svg.line(List.of(zone.position(), chart.get(link).position()), "#a9c7d8", 36);
            }
        }
        for (Zone zone : chart.zones()) {
            Point at = zone.position();
            if (zone.island()) {
                svg.marker(at, 520, "#d9c89a", "", zone.name());
            }
            svg.marker(at, 270, dangerColour(zone, locations), letter(zone.id(), chart), zone.kind());
            svg.label(new Point(at.x(), at.y() + 760), 270, zone.name());
        }
        return svg;
    }

    static Svg town(Town town, LocationData locations) {
        Svg svg = GridPicture.of(town.grid());
        town.paths().forEach(path -> svg.line(positions(path), "#f7efd9", 70));
        svg.line(positions(town.roadHexes()), "#4a3b2c", 150);
        for (TownNode node : town.nodes()) {
            Feature feature = node.feature();
            String tooltip = node.name() + " (" + node.kind() + ")";
            String letter = feature == null ? "" : letter(feature);
            svg.marker(node.position(), feature == null ? 130 : 300, dangerColour(node, locations), letter, tooltip);
        }
        return svg;
    }

    static Svg expedition(ExpeditionMap map) {
        Svg svg = GridPicture.of(map.grid());
        for (ExpeditionMap.Patrol patrol : map.patrols()) {
            svg.line(positions(patrol.loop()), "#d7372f", 16);
            svg.line(positions(List.of(patrol.loop().getLast(), patrol.after(0))), "#d7372f", 16);
            svg.marker(patrol.after(0).position(), 60, "#d7372f", "", patrol.enemy());
        }
        svg.marker(map.entry().position(), 110, "#4caf50", "E", "Entry and exit");
        map.caches()
                .forEach(cache -> svg.marker(cache.at().position(), 100, "#e6c229", "$", cache.salvage() + " salvage"));
        map.lore().forEach(lore -> svg.marker(lore.at().position(), 100, "#3f7fd0", "L", lore.title()));
        map.dares().forEach(dare -> svg.marker(dare.at().position(), 100, "#f08a24", "?", dare.name()));
        ExpeditionMap.RelicSite relic = map.relic();
        if (relic != null) {
            svg.marker(relic.at().position(), 120, "#a44fd0", "R", "Relic, guarded by " + relic.guardian());
        }
        return svg;
    }

    private static List<Point> positions(List<Hex> hexes) {
        return hexes.stream().map(Hex::position).toList();
    }

    private static String dangerColour(Place place, LocationData locations) {
        return DANGER_COLOURS.get(
                Math.min(locations.kindOf(place).dangerConfig().level(), DANGER_COLOURS.size() - 1));
    }

    private static String letter(PlaceId zone, Chart chart) {
        if (zone.equals(chart.haven())) {
            return "H";
        }
        if (zone.equals(chart.volcano())) {
            return "V";
        }
        return zone.equals(chart.capital()) ? "C" : "";
    }

    private static String letter(Feature feature) {
        return switch (feature) {
            case HARBOUR -> "H";
            case EXPEDITION -> "X";
            case SHOP -> "$";
            case RESEARCH -> "L";
            case RESOURCES -> "+";
        };
    }
}
