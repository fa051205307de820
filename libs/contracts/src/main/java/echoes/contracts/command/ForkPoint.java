package echoes.contracts.command;

import java.util.UUID;

/**
 * Where a fork left the run that it copies.
 *
 * @param seq the last event that it inherits
 */
public record ForkPoint(UUID run, int seq) {}
