package echoes.mapgen.layout;

import echoes.contracts.map.GridDraft;
import echoes.contracts.map.Hex;
import echoes.contracts.map.Terrain;
import java.util.ArrayList;
import java.util.List;

/** Lays roads and paths. */
public final class Trails {
    private Trails() {}

    /** Follows the cheapest way from stop to stop. It bridges water, and leaves alone what is already laid. */
    public static List<Hex> lay(GridDraft draft, List<Hex> stops, Terrain surface) {
        List<Hex> trail = new ArrayList<>(List.of(stops.getFirst()));
        for (Hex stop : stops.subList(1, stops.size())) {
            List<Hex> leg =
                    draft.shortestPath(trail.getLast(), stop).orElseThrow().hexes();
            for (Hex hex : leg) {
                Terrain under = draft.at(hex);
                if (!under.trodden()) {
                    draft.paint(hex, under == Terrain.WATER ? Terrain.BRIDGE : surface);
                }
            }
            trail.addAll(leg.subList(1, leg.size()));
        }
        return List.copyOf(trail);
    }
}
