package echoes.mapgen;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Dice;
import echoes.contracts.map.Cell;
import echoes.contracts.map.Hex;
import echoes.contracts.map.HexGrid;
import echoes.contracts.map.HexPath;
import echoes.contracts.map.Obstacles;
import echoes.contracts.map.Place;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.PlaceMap;
import echoes.contracts.map.Point;
import echoes.contracts.map.Routes;
import java.awt.geom.Line2D;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;

/** What holds for every kind of map. */
final class Laws {
    private Laws() {}

    static <P extends Place> void assertSoundGraph(PlaceMap<P> map) {
        Routes<P> routes = new Routes<>(map, map.places().getFirst(), (_, _, _) -> 1);
        List<List<Point>> links = new ArrayList<>();
        for (P place : map.places()) {
            assertThat(routes.to(place.id())).as("a way to %s", place.id()).isNotEmpty();
            assertThat(place.links().stream()
                            .map(link ->
                                    place.position().directionTo(map.get(link).position())))
                    .doesNotHaveDuplicates();
            for (PlaceId link : place.links()) {
                assertThat(map.get(link).links()).contains(place.id());
                links.add(List.of(place.position(), map.get(link).position()));
            }
        }
        assertThat(map.places()).extracting(Place::id).doesNotHaveDuplicates();
        assertThat(map.places()).extracting(Place::name).doesNotHaveDuplicates();
        assertThat(crossings(links)).isEmpty();
    }

    /** Each hex is one open step from the one before. Gives the cost. */
    static int assertWalkable(HexGrid grid, List<Hex> hexes) {
        int cost = 0;
        for (int step = 1; step < hexes.size(); step++) {
            cost += grid.stepCost(hexes.get(step - 1), hexes.get(step))
                    .orElseThrow(() -> new AssertionError("There is a gap or an obstacle in " + hexes));
        }
        return cost;
    }

    static void assertAStarAgreesWithDijkstra(HexGrid grid, Hex start, List<Hex> goals) {
        Map<Hex, Integer> costs = dijkstra(grid, start);
        List<Hex> all = grid.bounds().hexes();
        List<Hex> targets = new ArrayList<>(goals);
        Dice dice = Dice.of("targets", start.toString(), 0);
        for (int extra = 0; extra < 5; extra++) {
            targets.add(dice.pick(all));
        }
        for (Hex target : targets) {
            Optional<HexPath> path = grid.shortestPath(start, target);
            assertThat(path.map(HexPath::cost)).isEqualTo(Optional.ofNullable(costs.get(target)));
            path.ifPresent(found -> {
                assertThat(found.hexes()).startsWith(start).endsWith(target);
                assertThat(assertWalkable(grid, found.hexes())).isEqualTo(found.cost());
            });
        }
    }

    /** It reads the cells and barriers itself, and so shares nothing with the search that it checks. */
    private static Map<Hex, Integer> dijkstra(HexGrid grid, Hex start) {
        Map<List<Hex>, Integer> barriers = new HashMap<>();
        grid.barriers().forEach(barrier -> {
            barriers.put(List.of(barrier.from(), barrier.to()), barrier.cost());
            barriers.put(List.of(barrier.to(), barrier.from()), barrier.cost());
        });
        Map<Hex, Integer> costs = new HashMap<>();
        PriorityQueue<Map.Entry<Hex, Integer>> frontier = new PriorityQueue<>(Map.Entry.comparingByValue());
        frontier.add(Map.entry(start, 0));
        while (!frontier.isEmpty()) {
            Map.Entry<Hex, Integer> here = frontier.remove();
            if (costs.putIfAbsent(here.getKey(), here.getValue()) == null) {
                for (Hex next : here.getKey().neighbours()) {
                    int barrier = barriers.getOrDefault(List.of(here.getKey(), next), 0);
                    grid.at(next)
                            .filter(Cell::passable)
                            .filter(_ -> barrier != Obstacles.IMPASSABLE && !costs.containsKey(next))
                            .ifPresent(
                                    cell -> frontier.add(Map.entry(next, here.getValue() + cell.obstacle() + barrier)));
                }
            }
        }
        return costs;
    }

    private static List<String> crossings(List<List<Point>> links) {
        List<String> crossings = new ArrayList<>();
        for (List<Point> one : links) {
            for (List<Point> other : links) {
                if (line(one).intersectsLine(line(other)) && one.stream().noneMatch(other::contains)) {
                    crossings.add(one + " and " + other);
                }
            }
        }
        return crossings;
    }

    private static Line2D line(List<Point> ends) {
        Point from = ends.getFirst();
        Point to = ends.getLast();
        return new Line2D.Double(from.x(), from.y(), to.x(), to.y());
    }
}
