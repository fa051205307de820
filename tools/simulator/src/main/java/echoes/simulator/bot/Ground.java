package echoes.simulator.bot;

import static java.util.Objects.requireNonNull;

import echoes.contracts.map.Direction;
import echoes.contracts.map.Hex;
import echoes.view.api.KnownMap;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The seen part of an expedition, with a player's reckoning of what each step takes. */
final class Ground {
    private static final int BARRIER_GUESS = 3;

    /** @param via the hex before this one, on the cheapest way from where the search began */
    record Reached(Hex hex, int cost, @Nullable Reached via) {}

    private record Edge(Hex from, Hex to) {}

    private final Map<Hex, KnownMap.GroundCell> cells = new HashMap<>();
    private final Map<String, Hex> hexes = new HashMap<>();
    private final Map<Edge, Boolean> barriers = new HashMap<>();
    private final Direction wind;

    Ground(KnownMap.Ground ground, Direction wind) {
        this.wind = wind;
        for (KnownMap.GroundCell cell : ground.cells()) {
            Hex hex = new Hex(cell.q(), cell.r());
            cells.put(hex, cell);
            hexes.put(cell.id(), hex);
        }
        for (KnownMap.GroundBarrier barrier : ground.barriers()) {
            barriers.put(new Edge(hex(barrier.from()), hex(barrier.to())), barrier.passable());
            barriers.put(new Edge(hex(barrier.to()), hex(barrier.from())), barrier.passable());
        }
    }

    Hex hex(String id) {
        return requireNonNull(hexes.get(id));
    }

    boolean bordersFog(Hex hex) {
        return !cells.keySet().containsAll(hex.neighbours());
    }

    /** Every hex that is joined to that one, cheapest first: walking away from it, or else toward it. */
    Map<Hex, Reached> search(Hex start, boolean away) {
        Map<Hex, Reached> best = new LinkedHashMap<>();
        Queue<Reached> frontier = new PriorityQueue<>(Comparator.comparingInt(Reached::cost));
        frontier.add(new Reached(start, 0, null));
        while (!frontier.isEmpty()) {
            Reached here = frontier.remove();
            if (best.putIfAbsent(here.hex, here) == null) {
                for (Hex next : here.hex.neighbours()) {
                    KnownMap.GroundCell cell = cells.get(next);
                    if (cell != null
                            && cell.passable()
                            && !best.containsKey(next)
                            && barriers.getOrDefault(new Edge(here.hex, next), true)) {
                        frontier.add(new Reached(
                                next, here.cost + (away ? cost(here.hex, next) : cost(next, here.hex)), here));
                    }
                }
            }
        }
        return best;
    }

    private int cost(Hex from, Hex to) {
        return requireNonNull(cells.get(to)).cost()
                + (from.stepsUpwind(to, wind) ? 1 : 0)
                + (barriers.containsKey(new Edge(from, to)) ? BARRIER_GUESS : 0);
    }
}
