package echoes.contracts.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;

/** A* over one grid. Its tables are reused without clearing, since laying a town's paths takes many searches. */
final class PathSearch {
    /** Ties go to the hex that is farther along, then to the lesser index, so every JVM finds the same way. */
    private record Open(int estimate, int cost, int index) implements Comparable<Open> {
        @Override
        public int compareTo(Open other) {
            if (estimate != other.estimate) {
                return estimate - other.estimate;
            }
            return cost != other.cost ? other.cost - cost : index - other.index;
        }
    }

    private final HexGrid grid;
    private final Bounds bounds;
    private final int cheapestStep;
    private final int[] reachedInSearch;
    private final int[] costs;
    private final int[] cameFrom;
    private int search;

    PathSearch(HexGrid grid) {
        this.grid = grid;
        bounds = grid.bounds();
        cheapestStep = grid.cheapestStep();
        reachedInSearch = new int[bounds.size()];
        costs = new int[bounds.size()];
        cameFrom = new int[bounds.size()];
    }

    Optional<HexPath> find(Hex from, Hex to) {
        int start = bounds.indexOf(from);
        int goal = bounds.indexOf(to);
        if (start < 0 || goal < 0) {
            return Optional.empty();
        }
        search++;
        PriorityQueue<Open> frontier = new PriorityQueue<>();
        reach(start, -1, 0);
        frontier.add(new Open(0, 0, start));
        while (!frontier.isEmpty()) {
            Open here = frontier.remove();
            if (here.index == goal) {
                return Optional.of(pathTo(goal));
            }
            if (here.cost == costs[here.index]) {
                expand(here, to, frontier);
            }
        }
        return Optional.empty();
    }

    private void expand(Open here, Hex goal, PriorityQueue<Open> frontier) {
        Hex hex = bounds.hexAt(here.index);
        for (int side = 0; side < Hex.SIDES.size(); side++) {
            int q = hex.q() + Hex.SIDES.get(side).q();
            int r = hex.r() + Hex.SIDES.get(side).r();
            int next = bounds.indexOf(q, r);
            int step = next < 0 ? Obstacles.IMPASSABLE : grid.stepCost(here.index, next);
            int cost = here.cost + step;
            if (step != Obstacles.IMPASSABLE && (reachedInSearch[next] != search || cost < costs[next])) {
                reach(next, here.index, cost);
                frontier.add(new Open(cost + cheapestStep * Hex.steps(goal.q() - q, goal.r() - r), cost, next));
            }
        }
    }

    private void reach(int index, int from, int cost) {
        reachedInSearch[index] = search;
        cameFrom[index] = from;
        costs[index] = cost;
    }

    private HexPath pathTo(int goal) {
        List<Hex> hexes = new ArrayList<>();
        for (int index = goal; index >= 0; index = cameFrom[index]) {
            hexes.add(bounds.hexAt(index));
        }
        return new HexPath(List.copyOf(hexes.reversed()), costs[goal]);
    }
}
