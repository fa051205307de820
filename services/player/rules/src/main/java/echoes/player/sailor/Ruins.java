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
 * The expeditions made so far, each as it was left.
 *
 * @param inside the node whose expedition the player is in
 */
public record Ruins(Map<PlaceId, Delve> delves, @Nullable PlaceId inside) {
    static final Ruins NONE = new Ruins(Map.of(), null);

    Ruins evolve(Event event) {
        return switch (event) {
            case ExpeditionGenerated made -> with(Delve.untouched(made.expedition()), null);
            case ExpeditionEntered entry ->
                with(requireNonNull(delves.get(entry.node())).entered(), entry.node());
            case ExpeditionLeft _, RanToSafety _ -> new Ruins(delves, null);
            default -> inside == null ? this : with(current().evolve(event), inside);
        };
    }

    public Delve current() {
        return requireNonNull(delves.get(requireNonNull(inside, "The player is in no expedition")));
    }

    private Ruins with(Delve delve, @Nullable PlaceId nowInside) {
        Map<PlaceId, Delve> all = new HashMap<>(delves);
        all.put(delve.map().node(), delve);
        return new Ruins(all, nowInside);
    }
}
