package echoes.contracts.map;

import java.util.List;

/**
 * A run's archipelago.
 *
 * @param haven where the run starts; it has an island
 * @param volcano the zone from which the ash spreads
 * @param capital the island with the big town
 */
public record Chart(List<Zone> zones, PlaceId haven, PlaceId volcano, PlaceId capital) implements PlaceMap<Zone> {
    @Override
    public List<Zone> places() {
        return zones;
    }
}
