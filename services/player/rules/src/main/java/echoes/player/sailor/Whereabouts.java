package echoes.player.sailor;

import echoes.contracts.command.Phase;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.PlayerEmbarked;
import echoes.contracts.event.PlayerEvent.PlayerLanded;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.ShipLaunched;
import echoes.contracts.map.PlaceId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where the player is.
 *
 * @param place the zone itself at sea, or a node of its town
 * @param lastMove when the movement cooldown last began
 */
public record Whereabouts(
        PlaceId zone, PlaceId place, @Nullable Instant lastMove) {
    static final Whereabouts NOWHERE = new Whereabouts(new PlaceId(""), new PlaceId(""), null);

    Whereabouts evolve(Event event, Instant at) {
        return switch (event) {
            case ShipLaunched launch -> new Whereabouts(launch.zone(), launch.zone(), null);
            case PlayerMoved move -> new Whereabouts(move.phase() == Phase.SEA ? move.to() : zone, move.to(), at);
            case PlayerLanded landing -> new Whereabouts(zone, landing.harbour(), lastMove);
            case PlayerEmbarked _ -> new Whereabouts(zone, zone, lastMove);
            default -> this;
        };
    }

    public boolean ashore() {
        return !place.equals(zone);
    }
}
