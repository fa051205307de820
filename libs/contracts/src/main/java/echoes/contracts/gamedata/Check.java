package echoes.contracts.gamedata;

import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Assertions for game data. The reader puts the file and the key in front of the message. */
final class Check {
    private Check() {}

    static void that(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }

    static void atLeast(String key, int value, int least) {
        that(value >= least, key + " must be at least " + least + ", not " + value);
    }

    static void fraction(String key, double value) {
        that(value >= 0 && value <= 1, key + " must be from 0 to 1, not " + value);
    }

    static void amounts(String key, Map<?, Integer> amounts) {
        amounts.forEach((name, amount) -> atLeast(key + "." + name.toString().toLowerCase(Locale.ROOT), amount, 1));
    }

    static void rising(String key, List<Integer> values) {
        that(values.equals(values.stream().sorted().distinct().toList()), key + " must rise, and is " + values);
    }
}
