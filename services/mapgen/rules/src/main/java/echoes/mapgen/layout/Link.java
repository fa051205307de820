package echoes.mapgen.layout;

import echoes.contracts.map.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.locationtech.jts.algorithm.Distance;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.triangulate.DelaunayTriangulationBuilder;
import org.locationtech.jts.triangulate.quadedge.QuadEdge;

/** An edge between two points, known by their indexes, the lesser first. */
public record Link(int from, int to, double length) {
    private static final Comparator<Link> SHORTEST_FIRST = Comparator.comparingDouble(Link::length)
            .thenComparingInt(Link::from)
            .thenComparingInt(Link::to);

    /** The edges of the Delaunay triangulation, shortest first. */
    static List<Link> delaunay(List<Point> points) {
        List<Coordinate> sites = new ArrayList<>();
        for (Point point : points) {
            // The triangulation ignores z, which can therefore carry the index.
            sites.add(new Coordinate(point.x(), point.y(), sites.size()));
        }
        DelaunayTriangulationBuilder triangulation = new DelaunayTriangulationBuilder();
        triangulation.setSites(sites);
        List<Link> links = new ArrayList<>();
        for (Object found : triangulation.getSubdivision().getPrimaryEdges(false)) {
            QuadEdge edge = (QuadEdge) found;
            int one = (int) edge.orig().getZ();
            int other = (int) edge.dest().getZ();
            links.add(new Link(
                    Math.min(one, other), Math.max(one, other), points.get(one).distanceTo(points.get(other))));
        }
        links.sort(SHORTEST_FIRST);
        return links;
    }

    /** Whether it stays at least that far from every point but its own ends. */
    public boolean clears(List<Point> points, double clearance) {
        Coordinate start = coordinate(points.get(from));
        Coordinate end = coordinate(points.get(to));
        for (int other = 0; other < points.size(); other++) {
            if (other != from
                    && other != to
                    && Distance.pointToSegment(coordinate(points.get(other)), start, end) < clearance) {
                return false;
            }
        }
        return true;
    }

    private static Coordinate coordinate(Point point) {
        return new Coordinate(point.x(), point.y());
    }
}
