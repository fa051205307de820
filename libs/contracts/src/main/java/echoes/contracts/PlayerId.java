package echoes.contracts;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.UUID;

/** Identifies a player. The id is opaque, so events reveal nothing about the person. */
public record PlayerId(@JsonValue UUID value) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public PlayerId {}

    @Override
    public String toString() {
        return value.toString();
    }
}
