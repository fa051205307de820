package echoes.contracts.map;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** Names a sea zone ({@code z3}) or a town node ({@code z3n12}) within a run, or a hex ({@code h3_-2}) within an expedition. */
public record PlaceId(@JsonValue String value) {
    private static final Flyweights<PlaceId> READ = new Flyweights<>();

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    static PlaceId read(String value) {
        return READ.share(new PlaceId(value), value.hashCode());
    }

    @Override
    public String toString() {
        return value;
    }
}
