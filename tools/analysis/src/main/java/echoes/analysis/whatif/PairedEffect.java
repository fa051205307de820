package echoes.analysis.whatif;

import com.fasterxml.jackson.annotation.JsonProperty;
import echoes.analysis.Plural;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleFunction;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;
import org.jspecify.annotations.Nullable;

/**
 * What a change does to one measure, from pairs of one run under the old data and the new.
 *
 * @param up the runs in which the measure rose
 * @param mean the mean change for a run
 * @param low the lower end of its 99% interval; unset, like {@code high}, if the runs are too few to have one
 */
public record PairedEffect(
        long up,
        long down,
        long unchanged,
        double mean,
        @Nullable Double low,
        @Nullable Double high,
        Verdict verdict) {
    public enum Verdict {
        @JsonProperty("higher")
        HIGHER,
        @JsonProperty("lower")
        LOWER,
        @JsonProperty("cannot_tell")
        CANNOT_TELL
    }

    /** A designer tries many changes, and each gets two verdicts. At 95%, chance would fool them too often. */
    private static final double UPPER_QUANTILE_OF_99 = 0.995;

    /** For changes of -1, 0 or 1. It is Bonett and Price's interval, which holds up when few runs change. */
    static PairedEffect onShare(double[] changes) {
        double pairs = changes.length + 2;
        double up = (count(changes, 1) + 1) / pairs;
        double down = (count(changes, -1) + 1) / pairs;
        double reach = new NormalDistribution().inverseCumulativeProbability(UPPER_QUANTILE_OF_99)
                * Math.sqrt((up + down - (up - down) * (up - down)) / pairs);
        return of(changes, Math.max(-1, up - down - reach), Math.min(1, up - down + reach));
    }

    /** Student's interval for paired values. */
    static PairedEffect onMean(double[] changes) {
        if (changes.length < 2) {
            return of(changes, null, null);
        }
        double mean = StatUtils.mean(changes);
        double reach = new TDistribution(changes.length - 1).inverseCumulativeProbability(UPPER_QUANTILE_OF_99)
                * Math.sqrt(StatUtils.variance(changes) / changes.length);
        return of(changes, mean - reach, mean + reach);
    }

    private static PairedEffect of(double[] changes, @Nullable Double low, @Nullable Double high) {
        Verdict verdict = low != null && low > 0
                ? Verdict.HIGHER
                : high != null && high < 0 ? Verdict.LOWER : Verdict.CANNOT_TELL;
        return new PairedEffect(
                count(changes, 1),
                count(changes, -1),
                count(changes, 0),
                Arrays.stream(changes).average().orElse(0),
                low,
                high,
                verdict);
    }

    private static long count(double[] changes, int sign) {
        return Arrays.stream(changes)
                .filter(change -> Math.signum(change) == sign)
                .count();
    }

    /** @param amount how to write the mean and the ends of its interval */
    String inWords(DoubleFunction<String> amount) {
        return String.format(
                Locale.ROOT,
                "%s. %s (%s); up in %s, down in %,d, the same in %,d",
                verdict.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                amount.apply(mean),
                low == null || high == null
                        ? "too few runs for an interval"
                        : "99% interval " + amount.apply(low) + " to " + amount.apply(high),
                Plural.of(up, "run"),
                down,
                unchanged);
    }
}
