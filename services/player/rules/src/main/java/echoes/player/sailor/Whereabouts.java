package echoes.player.sailor;

import echoes.contracts.command.Phase;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.RunSettings;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Metres;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where the player is.
 *
 * @param place the zone itself at sea, or a node of its town
 * @param lastMove when the movement cooldown last began
 * @param lastWalk how far that move went on foot
 */
public record Whereabouts(
        PlaceId zone, PlaceId place, @Nullable Instant lastMove, Metres lastWalk) {
    static final Whereabouts NOWHERE = new Whereabouts(new PlaceId(""), new PlaceId(""), null, Metres.ZERO);

    Whereabouts after(PlayerMoved move, Instant at) {
        return new Whereabouts(move.phase() == Phase.SEA ? move.to() : zone, move.to(), at, move.metres());
    }

    /** Landing and embarking start no cooldown. */
    Whereabouts at(PlaceId there) {
        return new Whereabouts(zone, there, lastMove, lastWalk);
    }

    public boolean ashore() {
        return !place.equals(zone);
    }

    /** The result never exceeds the whole cooldown, even if the gateways' clocks disagree. */
    public long cooldownMillisLeft(RunSettings settings, Instant now) {
        long cooldown = settings.movementCooldownMillis() + settings.cooldownMillisPerKm() * lastWalk.count() / 1000;
        return lastMove == null
                ? 0
                : Math.clamp(cooldown - (now.toEpochMilli() - lastMove.toEpochMilli()), 0, cooldown);
    }
}
