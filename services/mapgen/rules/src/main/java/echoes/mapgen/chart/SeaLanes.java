package echoes.mapgen.chart;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.ChartData;
import echoes.contracts.map.Direction;
import echoes.contracts.map.Point;
import echoes.mapgen.layout.Draws;
import echoes.mapgen.layout.Link;
import echoes.mapgen.layout.Network;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Where a chart's zones lie, and how they are linked.
 *
 * @param shortfall 0 when it has the room and the links that the game data asks for
 */
record SeaLanes(List<Point> points, Network network, double shortfall) {
    private static final int AXES = Direction.ALL.size() / 2;

    static SeaLanes draft(int zones, ChartData data, Dice dice) {
        List<Point> points = new ArrayList<>();
        double crowding = 0;
        while (points.size() < zones) {
            Point point = Draws.bestOf(
                    data.drafts(),
                    () -> new Point(dice.between(0, data.width()), dice.between(0, data.height())),
                    spot -> crowding(spot, points, data));
            crowding += crowding(point, points, data);
            points.add(point);
        }
        points.sort(Comparator.comparingInt(Point::x));
        Network network = new Network(points);
        network.addLoops(link -> link.clears(points, data.clearance()));
        return new SeaLanes(points, network, crowding + missingLinks(points, network.links(), data));
    }

    private static double crowding(Point spot, List<Point> others, ChartData data) {
        double crowding = 0;
        for (Point other : others) {
            crowding += Math.max(0, data.spacing() - spot.distanceTo(other));
        }
        return crowding;
    }

    /** The wind decides nothing unless there are choices on every axis. */
    private static double missingLinks(List<Point> points, List<Link> links, ChartData data) {
        int[] onAxis = new int[AXES];
        for (Link link : links) {
            onAxis[Direction.ALL.indexOf(points.get(link.from()).directionTo(points.get(link.to()))) % AXES]++;
        }
        double missing = Math.max(0, data.leastLinksPerZone() * points.size() - links.size());
        for (int count : onAxis) {
            missing += Math.max(0, data.leastLinksPerAxis() - count);
        }
        return missing;
    }
}
