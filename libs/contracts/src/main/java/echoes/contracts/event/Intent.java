package echoes.contracts.event;

/**
 * What an enemy will do next, as the player is shown it.
 *
 * @param block how much it takes off the player's blow before then
 */
public record Intent(String name, int damage, int block) {}
