package echoes.contracts.wind;

import static java.util.Objects.requireNonNull;

import echoes.contracts.map.Direction;
import java.util.Map;

/**
 * A wind, with world's price for each heading under it. Quotes and charges both come from this table.
 *
 * @param toward where it blows to, not where it comes from
 */
public record Wind(Direction toward, Map<Direction, Passage> passages) {
    public Passage passage(Direction heading) {
        return requireNonNull(passages.get(heading));
    }
}
