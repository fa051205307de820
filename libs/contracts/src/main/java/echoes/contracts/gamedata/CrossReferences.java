package echoes.contracts.gamedata;

import echoes.contracts.gear.ItemKind;
import echoes.contracts.gear.Topic;
import echoes.contracts.gear.Trait;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Checks that the files of game data agree, such as that every enemy's loot is a known item. */
final class CrossReferences {
    private CrossReferences() {}

    static void check(GameData data) {
        checkEnemies(data);
        checkItems(data);
        checkPlaces(data);
        checkRelics(data);
        for (Topic topic : Topic.values()) {
            Check.that(data.research().containsKey(topic), "research.json: " + topic.id() + ": it is missing");
        }
    }

    private static void checkEnemies(GameData data) {
        Table enemies = new Table("enemies.json", data.enemies().keySet());
        data.locations()
                .places()
                .forEach((kind, place) -> enemies.has(
                        "locations.json: places." + kind + ".spawns",
                        place.spawns().stream().map(LocationData.Spawn::enemy).toList()));
        enemies.has(
                "relics.json: guardian",
                data.relics().stream().map(Relic::guardian).toList());
    }

    private static void checkItems(GameData data) {
        Table items = new Table("items.json", data.items().keySet());
        data.enemies()
                .forEach((id, enemy) ->
                        items.has("enemies.json: " + id + ".loot", enemy.loot().keySet()));
        items.has("player.json: items", data.player().items().keySet());
        items.has("shops.json: supplies", data.shops().supplies());
        items.has("shops.json: gear", data.shops().gear());
        for (String ware : Stream.concat(data.shops().supplies().stream(), data.shops().gear().stream())
                .toList()) {
            Check.that(data.item(ware).kind() != ItemKind.TREASURE, "shops.json: " + ware + ": no shop sells treasure");
        }
    }

    private static void checkPlaces(GameData data) {
        Table places = new Table("locations.json", data.locations().places().keySet());
        places.has("charts.json: haven.kind", List.of(data.charts().haven().kind()));
        places.has("charts.json: volcano.kind", List.of(data.charts().volcano().kind()));
        data.charts().belts().forEach(belt -> places.has("charts.json: belts", belt.kinds()));
        places.has("towns.json: kinds", data.towns().kinds().keySet());
    }

    private static void checkRelics(GameData data) {
        int relics = data.relics().size();
        int islands = data.charts().zones().min() - data.charts().emptyZones().max() - 1;
        PlayerData player = data.player();
        Check.that(
                relics <= islands,
                "relics.json: there are " + relics + " relics, and charts.json may leave only " + islands
                        + " islands for them");
        Check.that(
                player.relicsNeeded() <= relics,
                "player.json: relics_needed: relics.json has only " + relics + " relics");
        // Relics cannot be dropped, so they alone must never hold the player down.
        Check.that(
                relics * player.relicWeight() <= player.traits().getOrDefault(Trait.CARRY, 0),
                "player.json: relic_weight: all the relics together must not weigh more than traits.carry");
    }

    private record Table(String file, Set<String> ids) {
        void has(String where, Collection<String> named) {
            named.forEach(id -> Check.that(ids.contains(id), where + ": '" + id + "' is not in " + file));
        }
    }
}
