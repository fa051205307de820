package echoes.gateway.streams;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Who has a stream open.
 *
 * @param watched the run of a spectator; a player's stream follows their current run
 * @param owner whose run it shows
 * @param stillAllowed may wait for the database
 */
record Viewer(PlayerId player, String address, @Nullable RunId watched, PlayerId owner, BooleanSupplier stillAllowed) {
    /** The players and runs whose revocation may end this viewer's right to the stream. */
    Set<UUID> dependsOn() {
        return watched == null
                ? Set.of(player.value())
                : Set.copyOf(List.of(player.value(), watched.value(), owner.value()));
    }
}
