package echoes.mapgen.town;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.TownConfig;
import echoes.contracts.gamedata.TownData.Landscape;
import echoes.contracts.map.Bounds;
import echoes.contracts.map.Hex;
import java.util.List;

/** How much ground a town's grid covers, and where the road leaves it. */
record Site(Bounds bounds, Hex westGate, Hex eastGate) {
    static Site survey(List<Plot> plots, TownConfig config, Landscape landscape, Dice dice) {
        Bounds built = Bounds.around(plots.stream().map(Plot::coords).toList(), 0);
        int columns = (int) Math.ceil(config.gridSize().x() * config.zoom() / 2.0 / Hex.COLUMN_PX);
        int rows = (int) Math.ceil(config.gridSize().y() * config.zoom() / 2.0 / Hex.ROW_PX);
        int north = Math.min(built.north(), 0);
        int south = Math.max(built.south(), 0);
        int margin = landscape.margin();
        // Even columns have a hex on the axis, so the road can leave there however small edge_offset is.
        Bounds bounds = new Bounds(
                Math.min(built.west() - margin, -columns) & ~1,
                (Math.max(built.east() + margin, columns) + 1) & ~1,
                Math.min(north - margin, -rows),
                Math.max(south + margin, rows));
        int offset = (int) (config.edgeOffset() / Hex.ROW_PX);
        int highest = Math.max(-offset, north);
        int lowest = Math.min(offset, south);
        return new Site(
                bounds,
                Hex.inColumn(bounds.west(), dice.between(highest, lowest)),
                Hex.inColumn(bounds.east(), dice.between(highest, lowest)));
    }
}
