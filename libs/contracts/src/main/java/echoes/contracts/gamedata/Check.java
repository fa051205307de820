package echoes.contracts.gamedata;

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
}
