package echoes.contracts.map;

import java.util.List;

/** A stretch of sea. One with an island has a town to land in, of the same name. */
public record Zone(PlaceId id, String name, String kind, Point position, boolean island, List<PlaceId> links)
        implements Place {}
