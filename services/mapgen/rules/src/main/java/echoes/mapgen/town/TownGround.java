package echoes.mapgen.town;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.TownData;
import echoes.contracts.map.Bounds;
import echoes.contracts.map.GridDraft;
import echoes.contracts.map.Hex;
import echoes.contracts.map.HexGrid;
import echoes.contracts.map.Obstacles;
import echoes.contracts.map.Point;
import echoes.contracts.map.Terrain;
import echoes.contracts.map.TownNode;
import echoes.mapgen.layout.Noise;
import echoes.mapgen.layout.Trails;
import java.util.ArrayList;
import java.util.List;

/** Draws a town on its hexes. */
final class TownGround {
    private final GridDraft draft;
    private final TownData data;
    private final TownData.Landscape landscape;
    private final Dice dice;

    TownGround(Bounds bounds, TownData data, Dice dice) {
        this.data = data;
        this.dice = dice;
        landscape = data.landscape();
        draft = new GridDraft(bounds, landscape.layingCosts());
    }

    GridDraft draft() {
        return draft;
    }

    void build(List<TownNode> nodes) {
        for (TownNode node : nodes) {
            TownData.Kind kind = data.kind(node.kind());
            for (Hex hex : new Plot(node.coords(), node.size()).hexes()) {
                draft.paint(hex, dice.chance(kind.density()) ? kind.cover() : kind.floor());
            }
        }
    }

    /** Woods and ash drifts, on the open ground beyond that squared distance from the origin. */
    void growWilds(long beyond) {
        Bounds bounds = draft.bounds();
        Noise noise = new Noise(bounds, landscape.patchWidth(), dice);
        for (int q = bounds.west(); q <= bounds.east(); q++) {
            for (int row = bounds.north(); row <= bounds.south(); row++) {
                double growth = noise.at(q, row);
                if (growth > landscape.woodsAbove() || growth < landscape.ashBelow()) {
                    Hex hex = Hex.inColumn(q, row);
                    if (draft.at(hex) == Terrain.GROUND && !inside(hex, beyond)) {
                        draft.paint(hex, growth > landscape.woodsAbove() ? Terrain.TREES : Terrain.ASH);
                    }
                }
            }
        }
    }

    List<Hex> layRoad(Hex westGate, List<Hex> nodes, Hex eastGate) {
        List<Hex> stops = new ArrayList<>(nodes);
        stops.addAll(0, approach(westGate, nodes.getFirst()));
        stops.addAll(approach(eastGate, nodes.getLast()).reversed());
        return Trails.lay(draft, stops, Terrain.ROAD);
    }

    List<Hex> layPath(Hex from, Hex to) {
        return Trails.lay(draft, List.of(from, to), Terrain.PATH);
    }

    /** The old wall round the centre. It opens for every road and path, so it never cuts a link. */
    void raiseWall(long squaredRadius) {
        Bounds bounds = draft.bounds();
        int steps = (int) Math.min(Math.sqrt((double) squaredRadius) / Hex.COLUMN_PX + 1, 1e6);
        for (int q = Math.max(-steps, bounds.west()); q <= Math.min(steps, bounds.east()); q++) {
            for (int row = Math.max(-steps, bounds.north()); row <= Math.min(steps, bounds.south()); row++) {
                Hex hex = Hex.inColumn(q, row);
                if (inside(hex, squaredRadius) && bearsWall(hex)) {
                    wallOff(hex, squaredRadius);
                }
            }
        }
    }

    HexGrid finish() {
        return draft.finish(landscape.obstacles());
    }

    /** Returns the gate and a stop halfway to the node. Without that stop, the road may run along the map's edge. */
    private List<Hex> approach(Hex gate, Hex node) {
        Hex halfway = Hex.inColumn((gate.q() + node.q()) / 2, (gate.row() + node.row()) / 2);
        return draft.is(halfway, Terrain.WATER) ? List.of(gate) : List.of(gate, halfway);
    }

    private void wallOff(Hex hex, long squaredRadius) {
        for (Hex beyond : hex.neighbours()) {
            if (!inside(beyond, squaredRadius) && bearsWall(beyond)) {
                boolean breached = dice.chance(landscape.breachedWall());
                draft.bar(hex, beyond, breached ? landscape.breachCost() : Obstacles.IMPASSABLE);
            }
        }
    }

    private boolean bearsWall(Hex hex) {
        return draft.bounds().contains(hex) && !draft.at(hex).trodden() && draft.at(hex) != Terrain.WATER;
    }

    private static boolean inside(Hex hex, long squaredRadius) {
        Point at = hex.position();
        return (long) at.x() * at.x() + (long) at.y() * at.y() < squaredRadius;
    }
}
