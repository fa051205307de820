package echoes.mapgen.town;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.TownConfig;
import echoes.contracts.gamedata.TownData.Layout;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Scatters a town's squares and pushes them apart. Each in turn slides clear of those before it, which takes one pass
 * where shoving all of them at once takes hundreds. Overlap is judged after snapping, so snapping cannot bring it back.
 */
final class Packing {
    private static final int BUCKET_SHIFT = 10;

    private record Chain(Plot plot, @Nullable Chain rest) {}

    private final Layout layout;
    private final int widest;
    // The plots that could block a square centred in each bucket. The table wraps round, so it needs no bounds.
    private final @Nullable Chain[] buckets;
    private final int bucketsAcross;

    private Packing(Layout layout, int nodes) {
        this.layout = layout;
        widest = Collections.max(layout.halfWidths());
        bucketsAcross = Integer.highestOneBit((int) Math.sqrt(nodes)) * 4;
        buckets = new Chain[bucketsAcross * bucketsAcross];
    }

    static List<Plot> scatter(TownConfig config, Layout layout, Dice dice) {
        Packing packing = new Packing(layout, config.nodes());
        List<Plot> plots = new ArrayList<>();
        for (int size : sizes(config.nodes(), layout, dice)) {
            Point start = new Point(
                    dice.between(-config.spread().x(), config.spread().x()),
                    dice.between(-config.spread().y(), config.spread().y()));
            plots.add(packing.place(start, size, dice));
        }
        return plots;
    }

    /** Small squares tend to go first, so the centre is close-built and the big yards lie outside it. */
    private static List<Integer> sizes(int count, Layout layout, Dice dice) {
        record Queued(int size, double rank) {}
        List<Queued> queue = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int size = dice.pick(layout.halfWidths());
            queue.add(new Queued(size, size * dice.fraction()));
        }
        queue.sort(Comparator.comparingDouble(Queued::rank));
        return queue.stream().map(Queued::size).toList();
    }

    private Plot place(Point start, int size, Dice dice) {
        double firstAngle = dice.fraction();
        double shortest = Double.MAX_VALUE;
        Hex best = Hex.containing(start.x(), start.y());
        for (int push = 0; push < layout.pushes(); push++) {
            double angle = 2 * Math.PI * (firstAngle + (double) push / layout.pushes());
            double dx = StrictMath.cos(angle);
            double dy = StrictMath.sin(angle);
            double slid = 0;
            while (slid < shortest) {
                Hex hex = Hex.containing(start.x() + dx * slid, start.y() + dy * slid);
                Point at = hex.position();
                Plot blocker = blocker(at, size);
                if (blocker == null) {
                    shortest = slid;
                    best = hex;
                } else {
                    int reach = blocker.size() + size + layout.gap();
                    double out = Math.min(
                            wayOut(at.x() - blocker.position().x(), dx, reach),
                            wayOut(at.y() - blocker.position().y(), dy, reach));
                    slid += Math.max(Hex.RADIUS_PX, out);
                }
            }
        }
        Plot plot = new Plot(best, size);
        occupy(plot);
        return plot;
    }

    /** How far a slide goes before its offset from a blocker, on one axis, is out of reach. */
    private static double wayOut(int offset, double heading, int reach) {
        return (reach - (heading < 0 ? -offset : offset)) / Math.abs(heading);
    }

    private @Nullable Plot blocker(Point at, int size) {
        for (Chain near = buckets[bucket(at.x() >> BUCKET_SHIFT, at.y() >> BUCKET_SHIFT)];
                near != null;
                near = near.rest) {
            int reach = near.plot.size() + size + layout.gap();
            Point other = near.plot.position();
            if (Math.abs(other.x() - at.x()) < reach && Math.abs(other.y() - at.y()) < reach) {
                return near.plot;
            }
        }
        return null;
    }

    private void occupy(Plot plot) {
        int reach = plot.size() + widest + layout.gap();
        Point at = plot.position();
        for (int x = (at.x() - reach) >> BUCKET_SHIFT; x <= (at.x() + reach) >> BUCKET_SHIFT; x++) {
            for (int y = (at.y() - reach) >> BUCKET_SHIFT; y <= (at.y() + reach) >> BUCKET_SHIFT; y++) {
                buckets[bucket(x, y)] = new Chain(plot, buckets[bucket(x, y)]);
            }
        }
    }

    private int bucket(int x, int y) {
        return (x & (bucketsAcross - 1)) * bucketsAcross + (y & (bucketsAcross - 1));
    }
}
