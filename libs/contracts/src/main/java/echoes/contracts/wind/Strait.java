package echoes.contracts.wind;

import echoes.contracts.map.PlaceId;

/** A link with a steady wind of its own, which blows from one end to the other. */
public record Strait(PlaceId from, PlaceId to) {}
