package echoes.view;

import echoes.contracts.command.Cost;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.gamedata.Range;
import echoes.contracts.map.Direction;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.map.Terrain;
import echoes.contracts.unit.Hours;
import java.util.Locale;
import java.util.StringJoiner;

/** Quantities as a player reads them. */
final class Words {
    private static final int HOURS_PER_DAY = 24;

    private Words() {}

    static String cost(Cost cost) {
        StringJoiner parts = new StringJoiner(", ");
        if (cost.hours().count() > 0) {
            parts.add(duration(cost.hours()));
        }
        if (cost.metres().count() > 0) {
            parts.add(cost.metres().count() + " m");
        }
        if (cost.stamina() > 0) {
            parts.add(cost.stamina() + " stamina");
        }
        return parts.toString();
    }

    static String duration(Hours hours) {
        int count = hours.count();
        if (count % Hours.PER_WEEK == 0) {
            return counted(count / Hours.PER_WEEK, "week");
        }
        if (count % (Hours.PER_WEEK / 2) == 0) {
            return hours.weeks() + " weeks";
        }
        return count % HOURS_PER_DAY == 0 ? counted(count / HOURS_PER_DAY, "day") : counted(count, "hour");
    }

    static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    static String range(Range range) {
        return range.min() + " to " + range.max();
    }

    static String percent(double fraction) {
        return Math.round(fraction * 100) + "%";
    }

    static String odds(ExpeditionMap.Dare dare) {
        return percent(dare.chance()) + " chance of " + dare.salvage() + " salvage; otherwise " + dare.damage()
                + " damage";
    }

    static String losses(RanToSafety flight) {
        return flight.hpLost() + " health" + (flight.relicsLost() == 0 ? " and " : ", ") + flight.salvageLost()
                + " salvage" + (flight.relicsLost() == 0 ? "" : " and the relic");
    }

    static String terrain(Terrain terrain) {
        return terrain.name().charAt(0) + terrain.name().substring(1).toLowerCase(Locale.ROOT);
    }

    static String compass(Direction direction) {
        return switch (direction) {
            case N -> "north";
            case NE -> "north-east";
            case E -> "east";
            case SE -> "south-east";
            case S -> "south";
            case SW -> "south-west";
            case W -> "west";
            case NW -> "north-west";
        };
    }
}
