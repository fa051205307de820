package echoes.contracts.event;

import echoes.contracts.unit.Hours;

/**
 * The settings that affect rules. A run keeps those that it began with.
 *
 * @param cooldownMillisPerKm what a walk adds to the cooldown
 */
public record RunSettings(long movementCooldownMillis, long cooldownMillisPerKm, Hours windChangeInterval) {}
