package echoes.player;

import static echoes.contracts.Scenario.BUNDLE;
import static echoes.contracts.Scenario.DATA;
import static echoes.contracts.Scenario.LIBRARY;
import static echoes.contracts.Scenario.SETTINGS;
import static echoes.contracts.Scenario.given;
import static echoes.contracts.Scenario.runStarted;
import static echoes.contracts.unit.Hours.ofWeeks;

import echoes.contracts.Scenario;
import echoes.contracts.command.Command;
import echoes.contracts.command.Phase;
import echoes.contracts.event.CombatEvent.CombatEnded;
import echoes.contracts.event.Errand;
import echoes.contracts.event.Event;
import echoes.contracts.event.FightResult;
import echoes.contracts.event.MapEvent.ChartGenerated;
import echoes.contracts.event.MapEvent.TownGenerated;
import echoes.contracts.event.Market;
import echoes.contracts.event.PlayerEvent.PlayerLanded;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.PlayerEvent.TownOpened;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.event.WorldEvent.WorldCreated;
import echoes.contracts.map.Bounds;
import echoes.contracts.map.Chart;
import echoes.contracts.map.Direction;
import echoes.contracts.map.Feature;
import echoes.contracts.map.GridDraft;
import echoes.contracts.map.Hex;
import echoes.contracts.map.HexGrid;
import echoes.contracts.map.Obstacles;
import echoes.contracts.map.PlaceId;
import echoes.contracts.map.Point;
import echoes.contracts.map.Region;
import echoes.contracts.map.Terrain;
import echoes.contracts.map.Town;
import echoes.contracts.map.TownNode;
import echoes.contracts.map.Zone;
import echoes.contracts.unit.Hours;
import echoes.contracts.unit.Metres;
import echoes.contracts.wind.Passage;
import echoes.contracts.wind.Sky;
import echoes.contracts.wind.Tariff;
import echoes.contracts.wind.Weather;
import echoes.contracts.wind.WindEffect;
import echoes.player.sailor.Sailor;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * A small world for tests. From the Haven, a bay lies east, open water south, a reef far to the west and the caldera
 * north. The Haven's town is a line: archive, store, quay, houses, temple, orchard, vault.
 */
final class Isles {
    static final PlaceId HAVEN = new PlaceId("haven");
    static final PlaceId BAY = new PlaceId("bay");
    static final PlaceId OPEN_WATER = new PlaceId("open");
    static final PlaceId REEF = new PlaceId("reef");
    static final PlaceId CALDERA = new PlaceId("caldera");
    static final PlaceId QUAY = new PlaceId("quay");
    static final PlaceId HOUSES = new PlaceId("houses");
    static final PlaceId TEMPLE = new PlaceId("temple");
    static final PlaceId ORCHARD = new PlaceId("orchard");

    static final PlaceId VAULT = new PlaceId("vault");

    static final PlaceId STORE = new PlaceId("store");
    static final PlaceId ARCHIVE = new PlaceId("archive");
    static final PlayerRules RULES = new PlayerRules(LIBRARY, BUNDLE.hash(), SETTINGS);

    private static final Chart CHART = new Chart(
            List.of(
                    new Zone(HAVEN, "Haven", "haven", new Point(0, 0), true, List.of(BAY, OPEN_WATER, REEF, CALDERA)),
                    new Zone(BAY, "Bay", "sheltered_bay", new Point(2000, 0), true, List.of(HAVEN)),
                    new Zone(OPEN_WATER, "Open", "open_water", new Point(0, 2000), false, List.of(HAVEN)),
                    new Zone(REEF, "Reef", "reef", new Point(-90_000, 0), false, List.of(HAVEN)),
                    new Zone(CALDERA, "Caldera", "caldera", new Point(0, -2000), true, List.of(HAVEN))),
            HAVEN,
            CALDERA,
            BAY);

    private static final List<TownNode> NODES = List.of(
            node(QUAY, "harbour", Feature.HARBOUR, 0, 0, HOUSES, STORE),
            node(STORE, "plaza", Feature.SHOP, -1000, 0, QUAY, ARCHIVE),
            node(ARCHIVE, "plaza", Feature.RESEARCH, -2000, 0, STORE),
            node(HOUSES, "houses", Feature.RESOURCES, 1000, 1000, QUAY, TEMPLE),
            node(TEMPLE, "temple", Feature.RESOURCES, 2999, 1000, HOUSES, ORCHARD),
            node(ORCHARD, "orchard", Feature.RESOURCES, 2999, 2000, TEMPLE, VAULT),
            node(VAULT, "plaza", Feature.EXPEDITION, 2999, 3000, ORCHARD));

    private static final HexGrid PLAIN_GROUND = new GridDraft(
                    Bounds.around(NODES.stream().map(TownNode::coords).toList(), 1),
                    new Obstacles(Map.of(Terrain.GROUND, 1)))
            .finish();

    private static final Town TOWN = new Town(
            HAVEN, "v2-small", 14, QUAY, NODES, List.of(QUAY, HOUSES, TEMPLE), PLAIN_GROUND, List.of(), List.of());

    private static final TownOpened OPENED = new TownOpened(
            HAVEN,
            new Market(
                    3,
                    List.of(new Market.Ware("cutlass", 61, 1)),
                    DATA.items().keySet().stream().collect(Collectors.toMap(id -> id, _ -> 33))),
            List.of(new Errand(HOUSES, "Dig", 9)),
            null);

    /** As world would publish it. The numbers are the test's, to show that player only reads them. */
    private static final Tariff TARIFF =
            new Tariff(Map.of(Weather.FAIR, table(0), Weather.STORM, table(3), Weather.CALM, table(4)), List.of());

    private Isles() {}

    private static List<Passage> table(double extra) {
        Passage cross = new Passage(WindEffect.CROSS, ofWeeks(1 + extra), List.of());
        return List.of(
                new Passage(WindEffect.WITH, ofWeeks(0.5 + extra), List.of()),
                cross,
                cross,
                cross,
                new Passage(WindEffect.AGAINST, ofWeeks(2 + extra), List.of()));
    }

    static Sky stormOver(PlaceId... zones) {
        return new Sky(List.of(zones), List.of(), ofWeeks(99));
    }

    static CombatEnded won(int experience, String... loot) {
        return new CombatEnded(FightResult.WON, "ash_rat", 100, 100, 0, 0, experience, List.of(loot));
    }

    static Scenario<Sailor> worldMade(RunStarted run) {
        return given(
                RULES,
                run,
                new ChartGenerated(CHART),
                new TownGenerated(TOWN),
                new WorldCreated(Direction.E, Direction.N, stormOver(), TARIFF, ofWeeks(30), List.of()));
    }

    static Scenario<Sailor> atSea(String seed) {
        return worldMade(runStarted(seed)).whenHandedOver().afterwards();
    }

    static Scenario<Sailor> atSea() {
        return atSea("a");
    }

    static Scenario<Sailor> atSeaIn(PlaceId zone) {
        return atSea().and(new PlayerMoved(Phase.SEA, HAVEN, zone, List.of(), Metres.ZERO, 0, 0))
                .later(Duration.ofMinutes(1));
    }

    static Scenario<Sailor> ashoreAt(PlaceId node, String seed) {
        return atSea(seed)
                .and(
                        OPENED,
                        new PlayerLanded(HAVEN, QUAY),
                        new PlayerMoved(Phase.TOWN, QUAY, node, List.of(), Metres.ZERO, 0, 0))
                .later(Duration.ofMinutes(1));
    }

    static Scenario<Sailor> ashoreAt(PlaceId node) {
        return ashoreAt(node, "a");
    }

    static TimeAdvanced clockAt(double weeks) {
        return new TimeAdvanced(Hours.ZERO, ofWeeks(weeks), Hours.ZERO);
    }

    static CombatEnded leftWith(int hp, int stamina) {
        return new CombatEnded(FightResult.FLED, "ash_rat", hp, stamina, 0, 0, 0, List.of());
    }

    /** The command, and then player's next turn, as when world has let the time pass. */
    static Scenario<Sailor>.Result complete(Scenario<Sailor> scenario, Command command, Event... meanwhile) {
        return scenario.when(command).afterwards().and(meanwhile).whenHandedOver();
    }

    private static TownNode node(PlaceId id, String kind, Feature feature, int x, int y, PlaceId... links) {
        return new TownNode(
                id,
                kind,
                kind,
                Region.CENTRE,
                320,
                feature,
                new Hex(x / 200, y / 200),
                new Point(x, y),
                List.of(links));
    }
}
