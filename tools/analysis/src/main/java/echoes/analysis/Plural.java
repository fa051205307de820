package echoes.analysis;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/** Counts in words. */
public final class Plural {
    private static final int MOST_LISTED = 20;

    private Plural() {}

    /** The count, and the first few. */
    public static String listed(List<?> items, String noun) {
        return of(items.size(), noun) + ": "
                + items.stream().limit(MOST_LISTED).map(Object::toString).collect(Collectors.joining(", "))
                + (items.size() > MOST_LISTED ? " and " + (items.size() - MOST_LISTED) + " more" : "");
    }

    public static String of(long count, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", count, noun, count == 1 ? "" : "s");
    }
}
