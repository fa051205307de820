package echoes.contracts.command;

import echoes.contracts.unit.Hours;
import echoes.contracts.unit.Metres;

/** What an action takes. Hours pass on the world's clock, and minutes come out of the day's daylight. */
public record Cost(Hours hours, int stamina, Metres metres, int minutes, int coins, int lore) {
    public static final Cost FREE = of(Hours.ZERO);

    public static Cost of(Hours hours) {
        return new Cost(hours, 0, Metres.ZERO, 0, 0, 0);
    }

    public static Cost ofStamina(int stamina) {
        return ofWork(stamina, 0);
    }

    public static Cost ofWork(int stamina, int minutes) {
        return ofWalk(Metres.ZERO, stamina, minutes);
    }

    public static Cost ofWalk(Metres metres, int stamina, int minutes) {
        return new Cost(Hours.ZERO, stamina, metres, minutes, 0, 0);
    }

    public static Cost ofTrade(int minutes, int coins) {
        return new Cost(Hours.ZERO, 0, Metres.ZERO, minutes, coins, 0);
    }

    public static Cost ofStudy(int minutes, int lore) {
        return new Cost(Hours.ZERO, 0, Metres.ZERO, minutes, 0, lore);
    }

    public Cost plus(Cost other) {
        return new Cost(
                hours.plus(other.hours),
                stamina + other.stamina,
                metres.plus(other.metres),
                minutes + other.minutes,
                coins + other.coins,
                lore + other.lore);
    }
}
