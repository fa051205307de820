package echoes.contracts.map;

import java.util.List;

/**
 * A way over a grid.
 *
 * @param hexes both ends included
 * @param cost the obstacles entered and the barriers crossed
 */
public record HexPath(List<Hex> hexes, int cost) {}
