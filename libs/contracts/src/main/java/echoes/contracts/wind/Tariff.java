package echoes.contracts.wind;

import static java.util.Objects.requireNonNull;

import echoes.contracts.map.Direction;
import echoes.contracts.map.Place;
import java.util.List;
import java.util.Map;

/**
 * World's price for every passage of a run. Quotes and charges both come from it.
 *
 * @param passages for each weather, by how many compass points the heading is off the wind, from 0 to 4
 */
public record Tariff(Map<Weather, List<Passage>> passages, List<Strait> straits) {
    public static final String STRAIT = "strait";

    /** Prices one link. The wind is named for where it blows to, and the link's length plays no part. */
    public Passage quote(Place from, Place to, Direction wind, Weather weather) {
        List<Passage> table = requireNonNull(passages.get(weather));
        if (straits.contains(new Strait(from.id(), to.id()))) {
            return table.getFirst().with(STRAIT);
        }
        if (straits.contains(new Strait(to.id(), from.id()))) {
            return table.getLast().with(STRAIT);
        }
        return table.get(from.directionTo(to).pointsFrom(wind));
    }
}
