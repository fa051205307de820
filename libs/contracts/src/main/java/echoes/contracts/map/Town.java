package echoes.contracts.map;

import java.util.List;

/**
 * An island's town.
 *
 * @param zoom map px to a screen px in the opening view
 * @param road the nodes on the road, from west to east
 */
public record Town(PlaceId zone, String preset, int zoom, PlaceId harbour, List<TownNode> nodes, List<PlaceId> road)
        implements PlaceMap<TownNode> {
    @Override
    public List<TownNode> places() {
        return nodes;
    }
}
