package echoes.contracts.command;

import echoes.contracts.unit.Hours;
import echoes.contracts.unit.Metres;

/** What an action takes. */
public record Cost(Hours hours, int stamina, Metres metres) {
    public static final Cost FREE = new Cost(Hours.ZERO, 0, Metres.ZERO);

    public static Cost of(Hours hours) {
        return new Cost(hours, 0, Metres.ZERO);
    }

    public static Cost ofStamina(int stamina) {
        return new Cost(Hours.ZERO, stamina, Metres.ZERO);
    }

    public Cost plus(Cost other) {
        return new Cost(hours.plus(other.hours), stamina + other.stamina, metres.plus(other.metres));
    }
}
