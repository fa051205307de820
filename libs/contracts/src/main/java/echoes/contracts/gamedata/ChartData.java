package echoes.contracts.gamedata;

/** How sea charts are made. */
public record ChartData(Range zones) {}
