package echoes.view.api;

import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.WorldData;
import echoes.contracts.unit.Hours;
import java.util.List;

/** What can be chosen for a new run. */
public record Options(List<String> townPresets, String defaultTownPreset, List<ShipClass> ships, String defaultShip) {
    /**
     * @param passageWeeks by how many compass points the heading is off the wind: with it first, against it last
     * @param stormWeeks added to a passage into a storm
     * @param calmWeeks the least that a passage into a calm takes
     */
    public record ShipClass(
            String id,
            String name,
            String description,
            String image,
            List<Double> passageWeeks,
            double stormWeeks,
            double calmWeeks) {
        private static ShipClass of(String id, WorldData.Ship ship) {
            return new ShipClass(
                    id,
                    ship.name(),
                    ship.description(),
                    ship.image(),
                    ship.passageHours().stream().map(Hours::weeks).toList(),
                    ship.stormHours().weeks(),
                    ship.calmHours().weeks());
        }
    }

    public static Options of(GameData data) {
        WorldData world = data.world();
        return new Options(
                data.towns().presets().keySet().stream().sorted().toList(),
                data.towns().defaultPreset(),
                world.ships().keySet().stream()
                        .map(id -> ShipClass.of(id, world.ship(id)))
                        .toList(),
                world.defaultShip());
    }
}
