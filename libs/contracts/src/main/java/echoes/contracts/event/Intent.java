package echoes.contracts.event;

import echoes.contracts.gear.Status;
import java.util.Map;

/**
 * What an enemy will do next, as the player is shown it.
 *
 * @param damage after the player's armour
 * @param block how much it takes off the player's blow before then
 * @param inflicts on a player who does not guard
 * @param interruptible whether a heavy strike stuns the enemy out of it
 */
public record Intent(String name, int damage, int block, Map<Status, Integer> inflicts, boolean interruptible) {}
