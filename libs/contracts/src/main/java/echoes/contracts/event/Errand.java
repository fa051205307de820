package echoes.contracts.event;

import echoes.contracts.map.PlaceId;

/** A piece of work at a town node. */
public record Errand(PlaceId node, String name, int coins) {}
