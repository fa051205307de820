package echoes.contracts.map;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A place in a town.
 *
 * @param size half the width of its square, in px
 */
public record TownNode(
        PlaceId id,
        String name,
        String kind,
        Region region,
        int size,
        @Nullable Feature feature,
        Hex coords,
        Point position,
        List<PlaceId> links)
        implements Place {}
