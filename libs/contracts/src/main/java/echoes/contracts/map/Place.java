package echoes.contracts.map;

import java.util.List;

/** Somewhere a player can be. */
public interface Place {
    PlaceId id();

    String name();

    /** Its entry in {@code gamedata/locations.json}, which gives its danger and enemies. */
    String kind();

    Point position();

    /** Links go both ways, and a place has at most one in each compass direction. */
    List<PlaceId> links();

    default Direction directionTo(Place other) {
        return position().directionTo(other.position());
    }
}
