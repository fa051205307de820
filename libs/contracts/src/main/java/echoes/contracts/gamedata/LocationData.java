package echoes.contracts.gamedata;

import static java.util.Objects.requireNonNull;

import echoes.contracts.map.Place;
import java.util.List;
import java.util.Map;

/**
 * Kinds of place, and how dangerous they are.
 *
 * @param levels from 0, the safest
 */
public record LocationData(List<Level> levels, Map<String, Kind> places) implements Checked {
    @Override
    public void check() {
        places.forEach((kind, place) -> {
            Danger danger = place.dangerConfig();
            String key = "places." + kind + ".danger_config.";
            Check.that(danger.level() >= 0 && danger.level() < levels.size(), key + "level is not one of levels");
            Level level = levels.get(danger.level());
            Check.that(
                    danger.encounterRate() >= level.minRate() && danger.encounterRate() <= level.maxRate(),
                    key + "encounter_rate must be from " + level.minRate() + " to " + level.maxRate()
                            + " at its level");
        });
    }

    public record Level(String badge, double minRate, double maxRate, List<Occasion> rolledOn) implements Checked {
        @Override
        public void check() {
            Check.fraction("min_rate", minRate);
            Check.fraction("max_rate", maxRate);
        }
    }

    /** A safe place has spawns too, since ash can make it unsafe. */
    public record Kind(String description, Danger dangerConfig, List<Spawn> spawns) implements Checked {
        @Override
        public void check() {
            Check.that(!spawns.isEmpty(), "spawns must name an enemy");
        }
    }

    public record Spawn(String enemy, int weight) implements Checked {
        @Override
        public void check() {
            Check.atLeast("weight", weight, 1);
        }
    }

    public Kind kindOf(Place place) {
        return requireNonNull(places.get(place.kind()), place.kind());
    }

    public Level levelOf(Danger danger) {
        return levels.get(danger.level());
    }

    /** Raises a danger by some levels, up to the highest, and moves its rate into the new level's range. */
    public Danger raise(Danger danger, int steps) {
        int level = Math.min(danger.level() + steps, levels.size() - 1);
        Level range = levels.get(level);
        return new Danger(level, Math.clamp(danger.encounterRate(), range.minRate(), range.maxRate()));
    }
}
