package echoes.mapgen.chart;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.Belt;
import echoes.contracts.gamedata.ChartData;
import echoes.contracts.map.Chart;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Zone;
import echoes.mapgen.layout.Draws;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Makes a run's archipelago. */
public final class Charts {
    private Charts() {}

    public static Chart generate(String seed, ChartData data) {
        Dice dice = Dice.of(seed, "chart", 0);
        int count = data.zones().roll(dice);
        SeaLanes lanes = Draws.bestOf(data.drafts(), () -> SeaLanes.draft(count, data, dice), SeaLanes::shortfall);

        int haven = outwardFrom(dice.between(0, count - 1), lanes).getLast();
        int volcano = outwardFrom(haven, lanes).getLast();
        List<Integer> ordinary = outwardFrom(volcano, lanes).stream()
                .filter(zone -> zone != haven && zone != volcano)
                .toList();
        List<Integer> drawn = Draws.shuffled(ordinary, dice);
        List<Integer> empty = drawn.subList(0, data.emptyZones().roll(dice));
        Iterator<String> islandNames = Draws.shuffled(data.islandNames(), dice).iterator();
        Iterator<String> seaNames = Draws.shuffled(data.seaNames(), dice).iterator();

        List<Zone> zones = new ArrayList<>();
        for (int zone = 0; zone < count; zone++) {
            boolean island = !empty.contains(zone);
            String name;
            String kind;
            if (zone == haven || zone == volcano) {
                ChartData.Landmark landmark = zone == haven ? data.haven() : data.volcano();
                name = landmark.name();
                kind = landmark.kind();
            } else {
                name = island ? islandNames.next() : seaNames.next();
                kind = dice.pick(Belt.of(data.belts(), ordinary.indexOf(zone), ordinary.size())
                        .kinds());
            }
            List<PlaceId> links =
                    lanes.network().neighboursOf(zone).stream().map(Charts::id).toList();
            zones.add(new Zone(id(zone), name, kind, lanes.points().get(zone), island, links));
        }
        return new Chart(List.copyOf(zones), id(haven), id(volcano), id(drawn.getLast()));
    }

    private static List<Integer> outwardFrom(int zone, SeaLanes lanes) {
        return IntStream.range(0, lanes.points().size())
                .boxed()
                .sorted(Comparator.comparingDouble(other ->
                        lanes.points().get(zone).distanceTo(lanes.points().get(other))))
                .toList();
    }

    private static PlaceId id(int zone) {
        return new PlaceId("z" + zone);
    }
}
