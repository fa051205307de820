package echoes.contracts.gamedata;

/**
 * One of the world's relics.
 *
 * @param guardian from {@code enemies.json}
 */
public record Relic(String name, String guardian) {}
