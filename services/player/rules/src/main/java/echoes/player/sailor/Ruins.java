package echoes.player.sailor;

import static java.util.Objects.requireNonNull;

import echoes.contracts.event.Event;
import echoes.contracts.event.MapEvent.ExpeditionGenerated;
import echoes.contracts.event.PlayerEvent.ExpeditionEntered;
import echoes.contracts.event.PlayerEvent.ExpeditionLeft;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.map.PlaceId;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The expeditions made so far.
 *
 * @param delves each as it was when the player last left it
 * @param inside the one that the player is in
 */
public record Ruins(Map<PlaceId, Delve> delves, @Nullable Delve inside) {
    static final Ruins NONE = new Ruins(Map.of(), null);

    Ruins evolve(Event event) {
        return switch (event) {
            case ExpeditionGenerated made -> keep(Delve.untouched(made.expedition()));
            case ExpeditionEntered entry ->
                new Ruins(delves, requireNonNull(delves.get(entry.node())).entered());
            case ExpeditionLeft _, RanToSafety _ -> keep(current());
            default -> inside == null ? this : new Ruins(delves, inside.evolve(event));
        };
    }

    public Delve current() {
        return requireNonNull(inside, "The player is in no expedition");
    }

    private Ruins keep(Delve delve) {
        Map<PlaceId, Delve> all = new HashMap<>(delves);
        all.put(delve.map().node(), delve);
        return new Ruins(all, null);
    }
}
