package echoes.contracts.gamedata;

import echoes.contracts.map.Obstacles;
import java.util.List;
import java.util.Map;

/**
 * How expeditions' maps are made. Lengths are in hexes.
 *
 * @param vents how many chambers have a smoking vent
 * @param steps how long a round trip past every goal should be
 * @param drafts how many maps are tried for one of that length, before the nearest to it is taken
 * @param chamberSpacing between the centres of neighbouring chambers
 * @param diggingCosts what a step costs whoever cuts the passages, whom nothing stops
 * @param themes by the kind of town node; any other kind has {@code plainTheme}
 * @param levels by danger level, from 0; a higher level has the last
 */
public record ExpeditionData(
        Range vents,
        Range steps,
        int drafts,
        Range chambers,
        Range chamberSize,
        Range chamberSpacing,
        double loopChance,
        Obstacles obstacles,
        Obstacles diggingCosts,
        Barriers barriers,
        Theme plainTheme,
        Map<String, Theme> themes,
        List<Level> levels,
        List<Dare> dares,
        List<String> loreTitles)
        implements Checked {

    @Override
    public void check() {

        Check.atLeast("drafts", drafts, 1);
        Check.atLeast("chambers.min", chambers.min(), 4);
        Check.atLeast("chamber_size.min", chamberSize.min(), 1);
        Check.atLeast("chamber_spacing.min", chamberSpacing.min(), 2 * chamberSize.min() + 2);
        Check.fraction("loop_chance", loopChance);
        Check.that(!diggingCosts.costs().containsValue(Obstacles.IMPASSABLE), "digging_costs must all be passable");
        Check.that(!levels.isEmpty(), "levels must not be empty");
        for (Level level : levels) {
            Check.atLeast("the number of dares", dares.size(), level.dares.max());
            Check.atLeast("the number of lore_titles", loreTitles.size(), level.lore.max());
        }
    }

    /**
     * @param fallenBeams how many passages are half blocked, at {@code beamCost} to cross
     * @param fissures how many cracks in the chambers' floors cannot be crossed
     */
    public record Barriers(Range fallenBeams, int beamCost, Range fissures) implements Checked {
        @Override
        public void check() {
            Obstacles.check("beam_cost", beamCost);
            Check.atLeast("beam_cost", beamCost, 1);
        }
    }

    /** The shares of a chamber's rim left as rock, and of its floor under rubble, ash, water and pillars. */
    public record Theme(double ragged, double rubble, double ash, double water, double pillars) implements Checked {
        @Override
        public void check() {
            Check.fraction("ragged", ragged);
            Check.fraction("rubble", rubble);
            Check.fraction("ash", ash);
            Check.fraction("water", water);
            Check.fraction("pillars", pillars);
            Check.fraction("rubble, ash, water and pillars together", rubble + ash + water + pillars);
        }
    }

    /**
     * @param salvage in each cache
     * @param hoard the salvage in the deepest cache, which lies where a relic would
     */
    public record Level(Range caches, Range salvage, Range hoard, Range lore, Range dares, Range patrols) {}

    public record Dare(String name, double chance, Range salvage, Range damage) implements Checked {
        @Override
        public void check() {
            Check.fraction("chance", chance);
        }
    }

    public Theme themeOf(String kind) {
        return themes.getOrDefault(kind, plainTheme);
    }

    public Level level(int danger) {
        return levels.get(Math.min(danger, levels.size() - 1));
    }
}
