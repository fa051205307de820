package echoes.player.sailor;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Copies;
import echoes.contracts.map.PlaceId;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The expeditions made so far.
 *
 * @param delves each as it was when the player last left it
 * @param inside the one that the player is in
 */
public record Ruins(Map<PlaceId, Delve> delves, @Nullable Delve inside) {
    static final Ruins NONE = new Ruins(Map.of(), null);

    public Delve current() {
        return requireNonNull(inside, "The player is in no expedition");
    }

    Ruins enter(PlaceId node, Hold holding) {
        return new Ruins(delves, requireNonNull(delves.get(node)).entered(holding));
    }

    /** Changes the expedition that the player is in, if there is one. */
    Ruins within(UnaryOperator<Delve> change) {
        return inside == null ? this : new Ruins(delves, change.apply(inside));
    }

    /** Stores the expedition as it stands, and leaves the player outside it. */
    Ruins keep(Delve delve) {
        return new Ruins(Copies.with(delves, delve.map().node(), delve), null);
    }
}
