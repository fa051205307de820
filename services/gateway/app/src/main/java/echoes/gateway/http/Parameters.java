package echoes.gateway.http;

import echoes.eventsourcing.RunId;
import java.time.DateTimeException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Reads the parameters of a path or a query strictly. */
public final class Parameters {
    private Parameters() {}

    public static RunId run(String name, String text) {
        try {
            return RunId.parse(text);
        } catch (IllegalArgumentException malformed) {
            throw JsonBody.invalid(name, "a run's id");
        }
    }

    public static boolean flag(String name, @Nullable String text) {
        if (text != null && !text.equals("true") && !text.equals("false")) {
            throw JsonBody.invalid(name, "true or false");
        }
        return "true".equals(text);
    }

    public static int seq(String name, String text) {
        return positive(name, text, "a seq, 1 or more");
    }

    public static int line(String name, String text) {
        return positive(name, text, "a line's number, 1 or more");
    }

    private static int positive(String name, String text, String expected) {
        if (!text.matches("[1-9]\\d{0,8}")) {
            throw JsonBody.invalid(name, expected);
        }
        return Integer.parseInt(text);
    }

    public static LocalDate day(String name, String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeException malformed) {
            throw JsonBody.invalid(name, "a date such as 2027-01-31");
        }
    }
}
