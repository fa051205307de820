package echoes.world;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.WorldData;
import echoes.contracts.map.Chart;
import echoes.contracts.map.Direction;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Passage;
import echoes.contracts.wind.Strait;
import echoes.contracts.wind.Tariff;
import echoes.contracts.wind.Weather;
import echoes.contracts.wind.WindEffect;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** Prices a run's passages, for its ship and its chart. */
final class Tariffs {
    private Tariffs() {}

    static Tariff of(World world, Chart chart) {
        Map<Weather, List<Passage>> passages = new EnumMap<>(Weather.class);
        for (Weather weather : Weather.values()) {
            List<Passage> byPoints = IntStream.rangeClosed(0, Direction.ALL.size() / 2)
                    .mapToObj(points -> passage(world.data(), world.run().ship(), weather, points))
                    .toList();
            passages.put(weather, byPoints);
        }
        return new Tariff(passages, straits(world, chart));
    }

    static Passage passage(WorldData data, String shipId, Weather weather, int pointsOffWind) {
        WorldData.Ship ship = data.ship(shipId);
        Hours fair = ship.passageHours().get(pointsOffWind);
        List<String> modifiers = new ArrayList<>();
        if (!fair.equals(data.ship(data.defaultShip()).passageHours().get(pointsOffWind))) {
            modifiers.add(shipId);
        }
        Hours hours = switch (weather) {
            case FAIR -> fair;
            case STORM -> fair.plus(ship.stormHours());
            case CALM -> atLeast(ship.calmHours(), fair);
        };
        if (!hours.equals(fair)) {
            modifiers.add(weather.name().toLowerCase(Locale.ROOT));
        }
        return new Passage(effect(pointsOffWind), atLeast(data.shortestPassageHours(), hours), List.copyOf(modifiers));
    }

    private static WindEffect effect(int pointsOffWind) {
        if (pointsOffWind == 0) {
            return WindEffect.WITH;
        }
        return pointsOffWind == Direction.ALL.size() / 2 ? WindEffect.AGAINST : WindEffect.CROSS;
    }

    private static Hours atLeast(Hours least, Hours hours) {
        return hours.reaches(least) ? hours : least;
    }

    /** No strait touches the Haven, so that no run must begin or end by sailing against one. */
    private static List<Strait> straits(World world, Chart chart) {
        Dice dice = Dice.of(world.run().seed(), "straits", 0);
        List<Strait> links = new ArrayList<>();
        for (Zone zone : chart.zones()) {
            zone.links().forEach(link -> links.add(new Strait(zone.id(), link)));
        }
        links.removeIf(link -> link.from().equals(chart.haven()) || link.to().equals(chart.haven()));
        List<Strait> straits = new ArrayList<>();
        while (straits.size() < world.data().straits() && !links.isEmpty()) {
            Strait strait = dice.pick(links);
            straits.add(strait);
            links.removeAll(List.of(strait, new Strait(strait.to(), strait.from())));
        }
        return straits;
    }
}
