package echoes.contracts.event;

import echoes.contracts.unit.Hours;

/** The settings that affect rules. A run keeps those that it began with. */
public record RunSettings(long movementCooldownMillis, Hours windChangeInterval) {}
