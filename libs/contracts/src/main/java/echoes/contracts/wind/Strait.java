package echoes.contracts.wind;

import echoes.contracts.map.PlaceId;

/** A link with a steady wind of its own, which blows from one end to the other. */
public record Strait(PlaceId from, PlaceId to) {
    public boolean leads(PlaceId origin, PlaceId goal) {
        return from.equals(origin) && to.equals(goal);
    }
}
