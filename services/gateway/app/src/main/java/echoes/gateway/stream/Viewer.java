package echoes.gateway.stream;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Who has a stream open.
 *
 * @param watched the run of a spectator; a player's stream follows their current run
 * @param stillAllowed may wait for the database
 */
record Viewer(PlayerId player, String address, @Nullable RunId watched, BooleanSupplier stillAllowed) {}
