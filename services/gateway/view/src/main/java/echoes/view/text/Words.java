package echoes.view.text;

import echoes.contracts.command.Cost;
import echoes.contracts.event.PlayerEvent.RanToSafety;
import echoes.contracts.gamedata.Enemy;
import echoes.contracts.gamedata.Range;
import echoes.contracts.gear.Relief;
import echoes.contracts.map.Direction;
import echoes.contracts.map.ExpeditionMap;
import echoes.contracts.unit.Hours;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Quantities as a player reads them. */
public final class Words {
    private static final int MINUTES_PER_HOUR = 60;

    private Words() {}

    public static String cost(Cost cost) {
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
        if (cost.coins() > 0) {
            parts.add(counted(cost.coins(), "coin"));
        }
        if (cost.lore() > 0) {
            parts.add(cost.lore() + " lore");
        }
        if (cost.minutes() > 0) {
            parts.add(
                    cost.minutes() % MINUTES_PER_HOUR == 0
                            ? counted(cost.minutes() / MINUTES_PER_HOUR, "hour")
                            : cost.minutes() + " min");
        }
        return parts.toString();
    }

    /** The end of a sentence about a rest or a supply. */
    public static String regained(Relief relief) {
        List<String> gains = gains(relief);
        return (gains.isEmpty() ? "." : ", and regain " + and(gains) + ".")
                + (relief.sickness() > 0 ? " You breathe more easily." : "");
    }

    public static List<String> gains(Relief relief) {
        List<String> gains = new ArrayList<>();
        if (relief.hp() > 0) {
            gains.add(relief.hp() + " health");
        }
        if (relief.stamina() > 0) {
            gains.add(relief.stamina() + " stamina");
        }
        return gains;
    }

    public static String and(List<String> parts) {
        return parts.size() == 1
                ? parts.getFirst()
                : String.join(", ", parts.subList(0, parts.size() - 1)) + " and " + parts.getLast();
    }

    public static String duration(Hours hours) {
        int count = hours.count();
        if (count % Hours.PER_WEEK == 0) {
            return counted(count / Hours.PER_WEEK, "week");
        }
        if (count % (Hours.PER_WEEK / 4) == 0) {
            return hours.weeks() + " weeks";
        }
        return count % Hours.PER_DAY == 0 ? counted(count / Hours.PER_DAY, "day") : counted(count, "hour");
    }

    public static String counted(int count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }

    public static String range(Range range) {
        return range.min() + " to " + range.max();
    }

    public static String percent(double fraction) {
        return Math.round(fraction * 100) + "%";
    }

    public static String odds(ExpeditionMap.Dare dare) {
        return percent(dare.chance()) + " chance of " + dare.salvage() + " salvage; otherwise " + dare.damage()
                + " damage";
    }

    public static String losses(RanToSafety flight) {
        return flight.hpLost() + " health" + (flight.relicsLost() == 0 ? " and " : ", ") + flight.salvageLost()
                + " salvage" + (flight.relicsLost() == 0 ? "" : " and the relic");
    }

    /** {@code ASH_SICKNESS} becomes "Ash sickness". */
    public static String nameOf(Enum<?> constant) {
        String name = constant.name().replace('_', ' ');
        return name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT);
    }

    public static String compass(Direction direction) {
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

    public static String menace(Enemy enemy) {
        int hardest = enemy.pattern().stream()
                .mapToInt(tactic -> tactic.damage().max())
                .max()
                .orElseThrow();
        return enemy.name() + " (" + enemy.hp() + " health, blows of up to " + hardest + ")";
    }
}
