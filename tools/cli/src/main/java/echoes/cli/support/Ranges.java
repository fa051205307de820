package echoes.cli.support;

/** Checks an option's number. */
public final class Ranges {
    private Ranges() {}

    public static void require(String option, long value, long least, long most) {
        if (value < least || value > most) {
            throw new IllegalArgumentException(option + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
