package echoes.contracts.gamedata;

/** How likely an ambush is at a place. */
public record Danger(int level, double encounterRate) {}
