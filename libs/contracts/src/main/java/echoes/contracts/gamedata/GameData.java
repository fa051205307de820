package echoes.contracts.gamedata;

import static java.util.Objects.requireNonNull;

import echoes.contracts.gear.Topic;
import java.util.List;
import java.util.Map;

/**
 * Every number and table of the game. Each component is the file of that name in {@code gamedata/}.
 *
 * @param relics from the one that lies nearest to the Haven to the farthest
 */
public record GameData(
        WorldData world,
        PlayerData player,
        LocationData locations,
        CombatData combat,
        Map<String, Enemy> enemies,
        Map<String, Item> items,
        LevelData levels,
        List<Relic> relics,
        ShopData shops,
        Map<Topic, Study> research,
        ErrandData errands,
        ChartData charts,
        TownData towns,
        ExpeditionData expeditions) {

    public Enemy enemy(String id) {
        return requireNonNull(enemies.get(id), id);
    }

    public Item item(String id) {
        return requireNonNull(items.get(id), id);
    }

    public Study study(Topic topic) {
        return requireNonNull(research.get(topic));
    }
}
