package echoes.contracts.gamedata;

import static java.util.Objects.requireNonNull;

import java.util.Map;

/** Every number and table of the game. Each component is the file of that name in {@code gamedata/}. */
public record GameData(
        WorldData world,
        PlayerData player,
        LocationData locations,
        CombatData combat,
        Map<String, Enemy> enemies,
        ChartData charts,
        TownData towns,
        ExpeditionData expeditions) {

    public GameData {
        locations.places().forEach((kind, place) -> {
            for (LocationData.Spawn spawn : place.spawns()) {
                Check.that(
                        enemies.containsKey(spawn.enemy()),
                        "locations.json: places." + kind + " spawns " + spawn.enemy()
                                + ", which is not in enemies.json");
            }
        });
    }

    public Enemy enemy(String id) {
        return requireNonNull(enemies.get(id), id);
    }
}
