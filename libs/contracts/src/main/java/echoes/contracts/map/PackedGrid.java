package echoes.contracts.map;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * A grid as events store it.
 *
 * @param cells for each terrain but plain ground, pairs of numbers: how many hexes to skip and how many it then covers,
 *     in the order of {@link Bounds#hexes}
 */
record PackedGrid(Bounds bounds, Obstacles obstacles, Map<Terrain, List<Integer>> cells, List<Barrier> barriers) {
    static PackedGrid of(HexGrid grid) {
        Map<Terrain, List<Integer>> cells = new EnumMap<>(Terrain.class);
        Map<Terrain, Integer> lastEnd = new EnumMap<>(Terrain.class);
        int size = grid.bounds().size();
        int start = 0;
        while (start < size) {
            Terrain type = grid.terrainAt(start);
            int end = start + 1;
            while (end < size && grid.terrainAt(end) == type) {
                end++;
            }
            if (type != Terrain.GROUND) {
                List<Integer> runs = cells.computeIfAbsent(type, _ -> new ArrayList<>());
                runs.add(start - lastEnd.getOrDefault(type, 0));
                runs.add(end - start);
                lastEnd.put(type, end);
            }
            start = end;
        }
        return new PackedGrid(grid.bounds(), grid.obstacles(), cells, grid.barriers());
    }

    HexGrid unpack() {
        byte[] terrain = new byte[bounds.size()];
        cells.forEach((type, runs) -> {
            int end = 0;
            for (int pair = 0; pair < runs.size(); pair += 2) {
                int start = end + runs.get(pair);
                end = start + runs.get(pair + 1);
                Arrays.fill(terrain, start, end, GridDraft.code(type));
            }
        });
        return new HexGrid(bounds, obstacles, terrain, barriers);
    }
}
