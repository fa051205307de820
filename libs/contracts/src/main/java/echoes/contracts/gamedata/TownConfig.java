package echoes.contracts.gamedata;

/** The shape of a town. */
public record TownConfig(int zoom, int nodes) {}
