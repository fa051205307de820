package echoes.mapgen.town;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.TownConfig;
import echoes.contracts.gamedata.TownData.Culling;
import echoes.contracts.map.Point;
import echoes.contracts.map.Region;
import java.util.ArrayList;
import java.util.List;

/** Gives each square its region, and thins the town toward its edge. */
record Zoning(TownConfig config, Culling culling) {
    record Ring(Region region, double chanceOfRemoval) {}

    Ring at(Point point) {
        long squared = (long) point.x() * point.x() + (long) point.y() * point.y();
        int offAxis = Math.abs(point.y());
        if (squared < config.center()) {
            return ring(Region.CENTRE, culling.centre());
        }
        if (squared < config.outer()) {
            return offAxis < config.centerOffset()
                    ? ring(Region.CENTRE, culling.centreStrip())
                    : ring(Region.OUTSKIRTS, culling.outskirts());
        }
        return squared < config.edge() && offAxis < config.outerOffset()
                ? ring(Region.OUTSKIRTS, culling.outskirtsStrip())
                : ring(Region.COUNTRY, culling.country());
    }

    List<Plot> cull(List<Plot> plots, Dice dice) {
        List<Plot> kept = new ArrayList<>();
        for (Plot plot : plots) {
            if (!dice.chance(at(plot.position()).chanceOfRemoval())) {
                kept.add(plot);
            }
        }
        return kept.size() < TownConfig.FEWEST_NODES ? plots.subList(0, TownConfig.FEWEST_NODES) : kept;
    }

    private Ring ring(Region region, double multiple) {
        return new Ring(region, multiple * config.culler());
    }
}
