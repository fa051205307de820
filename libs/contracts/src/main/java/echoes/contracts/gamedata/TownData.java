package echoes.contracts.gamedata;

import java.util.Map;

/** How towns are made. */
public record TownData(String defaultPreset, String capitalPreset, Map<String, TownConfig> presets) {}
