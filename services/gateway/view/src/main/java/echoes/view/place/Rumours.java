package echoes.view.place;

import echoes.contracts.event.PlayerEvent.TownOpened;
import echoes.contracts.gear.Topic;
import echoes.contracts.map.PlaceId;
import echoes.player.sailor.Delve;
import echoes.player.sailor.Sailor;

/** What the player knows of where relics lie: from research, or from having been inside. */
public final class Rumours {
    private Rumours() {}

    public static boolean relicOn(Sailor sailor, PlaceId zone) {
        TownOpened town = sailor.ledger().towns().get(zone);
        if (town == null) {
            return sailor.learning().relicIslands().contains(zone);
        }
        return town.relicNode() != null && relicAt(sailor, town, town.relicNode());
    }

    public static boolean relicAt(Sailor sailor, TownOpened town, PlaceId node) {
        if (!node.equals(town.relicNode())) {
            return false;
        }
        Delve delve = sailor.ruins().delves().get(node);
        return delve == null ? sailor.learning().knows(Topic.RELICS) : !taken(delve);
    }

    public static boolean plundered(Sailor sailor, PlaceId zone) {
        TownOpened town = sailor.ledger().towns().get(zone);
        Delve delve = town == null || town.relicNode() == null
                ? null
                : sailor.ruins().delves().get(town.relicNode());
        return delve != null && taken(delve);
    }

    private static boolean taken(Delve delve) {
        return delve.relics().stream().allMatch(relic -> delve.taken().contains(relic.at()));
    }
}
