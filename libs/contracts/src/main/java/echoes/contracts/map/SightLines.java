package echoes.contracts.map;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/** The lines from a viewer at {@code [0, 0]} to each hex around. They are the same wherever the viewer stands. */
final class SightLines {
    /** A line that runs along a hex's edge can pass on either side. Both are kept, so that sight is symmetric. */
    record Line(Hex end, List<Hex> oneWay, List<Hex> otherWay) {}

    private static final Hex VIEWER = new Hex(0, 0);

    /** This cache stays small, because callers limit the radius to the size of their grid. */
    private static final Map<Integer, List<Line>> BY_RADIUS = new ConcurrentHashMap<>();

    private SightLines() {}

    static List<Line> within(int radius) {
        return BY_RADIUS.computeIfAbsent(
                radius,
                _ -> VIEWER.within(radius).stream()
                        .map(end -> new Line(end, between(end, 1), between(end, -1)))
                        .toList());
    }

    private static List<Hex> between(Hex end, int lean) {
        int steps = VIEWER.stepsTo(end);
        return IntStream.range(1, steps)
                .mapToDouble(step -> (double) step / steps)
                .mapToObj(along -> Hex.rounded(end.q() * along + lean * 1e-6, end.r() * along + lean * 2e-6))
                .toList();
    }
}
