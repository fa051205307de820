package echoes.contracts.map;

import java.util.List;

/**
 * An island's town.
 *
 * @param zoom map px to a screen px in the opening view
 * @param road the nodes on the road, from west to east
 * @param roadHexes the road as it is laid, from the grid's west edge to its east edge
 * @param paths each link that is not on the road as it is laid, from one node's hex to the other's
 */
public record Town(
        PlaceId zone,
        String preset,
        int zoom,
        PlaceId harbour,
        List<TownNode> nodes,
        List<PlaceId> road,
        HexGrid grid,
        List<Hex> roadHexes,
        List<List<Hex>> paths)
        implements PlaceMap<TownNode> {

    @Override
    public List<TownNode> places() {
        return nodes;
    }
}
