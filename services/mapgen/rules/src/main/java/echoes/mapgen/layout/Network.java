package echoes.mapgen.layout;

import echoes.contracts.map.Direction;
import echoes.contracts.map.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Points, known by their indexes, joined by some of their Delaunay edges. So links never cross, and a point has at most
 * one in each compass direction. It begins as the minimum spanning tree.
 */
public final class Network {
    private final List<Point> points;
    private final List<List<Integer>> neighbours = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private final List<Link> spare = new ArrayList<>();

    /** The points must differ. */
    public Network(List<Point> points) {
        this.points = points;
        points.forEach(_ -> neighbours.add(new ArrayList<>()));
        // This is Kruskal's algorithm. The tree's links meet at 60° or more, so no two share a 45° compass sector.
        int[] group = IntStream.range(0, points.size()).toArray();
        for (Link link : Link.delaunay(points)) {
            int from = root(group, link.from());
            int to = root(group, link.to());
            if (from == to) {
                spare.add(link);
            } else {
                group[from] = to;
                join(link);
            }
        }
    }

    /** Offers each unused edge, shortest first, and adds it if it is wanted and its direction is free at both ends. */
    public void addLoops(Predicate<Link> wanted) {
        for (Link link : spare) {
            if (wanted.test(link) && isFree(link.from(), link.to()) && isFree(link.to(), link.from())) {
                join(link);
            }
        }
    }

    public List<Link> links() {
        return links;
    }

    public List<Integer> neighboursOf(int point) {
        return neighbours.get(point);
    }

    /** The fewest links from the start to each point. */
    public int[] hopsFrom(int start) {
        int[] hops = new int[points.size()];
        Arrays.fill(hops, -1);
        hops[start] = 0;
        List<Integer> reached = new ArrayList<>(List.of(start));
        for (int done = 0; done < reached.size(); done++) {
            int here = reached.get(done);
            for (int next : neighbours.get(here)) {
                if (hops[next] < 0) {
                    hops[next] = hops[here] + 1;
                    reached.add(next);
                }
            }
        }
        return hops;
    }

    /** The route from the westmost point to the eastmost. Before any loop is added, it is the tree's. */
    public List<Integer> westToEast() {
        int west = 0;
        int east = points.size() - 1;
        for (int point = 0; point < points.size(); point++) {
            west = points.get(point).x() < points.get(west).x() ? point : west;
            east = points.get(point).x() > points.get(east).x() ? point : east;
        }
        int[] hops = hopsFrom(east);
        List<Integer> route = new ArrayList<>(List.of(west));
        for (int left = hops[west] - 1; left >= 0; left--) {
            int wanted = left;
            route.add(neighbours.get(route.getLast()).stream()
                    .filter(next -> hops[next] == wanted)
                    .findFirst()
                    .orElseThrow());
        }
        return route;
    }

    /** The links that are not steps of the route. */
    public List<Link> linksOff(List<Integer> route) {
        int[] place = new int[points.size()];
        Arrays.fill(place, -2);
        for (int step = 0; step < route.size(); step++) {
            place[route.get(step)] = step;
        }
        return links.stream()
                .filter(link -> Math.abs(place[link.from()] - place[link.to()]) != 1)
                .toList();
    }

    private boolean isFree(int from, int to) {
        Point here = points.get(from);
        Direction direction = here.directionTo(points.get(to));
        return neighbours.get(from).stream().noneMatch(other -> here.directionTo(points.get(other)) == direction);
    }

    private void join(Link link) {
        links.add(link);
        neighbours.get(link.from()).add(link.to());
        neighbours.get(link.to()).add(link.from());
    }

    private static int root(int[] group, int point) {
        int root = point;
        while (group[root] != root) {
            group[root] = group[group[root]];
            root = group[root];
        }
        return root;
    }
}
