package echoes.contracts.map;

import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;

/** Places joined by links. */
public interface PlaceMap<P extends Place> {
    List<P> places();

    default Optional<P> find(PlaceId id) {
        for (P place : places()) {
            if (place.id().equals(id)) {
                return Optional.of(place);
            }
        }
        return Optional.empty();
    }

    default P get(PlaceId id) {
        return find(id).orElseThrow(() -> new NoSuchElementException("There is no place " + id));
    }
}
