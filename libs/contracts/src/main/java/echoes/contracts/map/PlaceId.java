package echoes.contracts.map;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Names a sea zone ({@code z3}) or a town node ({@code z3n12}) within a run, or a hex ({@code h3_-2}) within an expedition. */
public record PlaceId(@JsonValue String value) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public PlaceId {}

    @Override
    public String toString() {
        return value;
    }
}
