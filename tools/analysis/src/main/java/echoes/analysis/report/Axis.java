package echoes.analysis.report;

import java.text.NumberFormat;
import java.util.Locale;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/**
 * A scale from zero, in round steps.
 *
 * @param step a whole number, since most charts count
 */
record Axis(long step, int steps) {
    private static final int MOST_STEPS = 4;

    static Axis reaching(double most) {
        // A share of 100% can come out a hair above it.
        double reach = most - 1e-9;
        for (long power = 1; ; power *= 10) {
            for (long step : new long[] {power, 2 * power, power == 1 ? 2 : 5 * power / 2, 5 * power}) {
                if (step * MOST_STEPS >= reach) {
                    return new Axis(step, Math.max(1, (int) Math.ceil(reach / step)));
                }
            }
        }
    }

    /** A value's place, as an SVG length. */
    String at(double value) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * Math.max(0, value) / (step * steps));
    }

    String gridLines() {
        return ticks(
                value -> "<line class=\"grid\" x1=\"%1$s\" x2=\"%1$s\" y1=\"-4\" y2=\"22\"/>".formatted(at(value)));
    }

    String labels() {
        NumberFormat compact = NumberFormat.getCompactNumberInstance(Locale.US, NumberFormat.Style.SHORT);
        compact.setMaximumFractionDigits(1);
        return ticks(value -> "<text x=\"%s\" y=\"12\">%s</text>".formatted(at(value), compact.format(value)));
    }

    private String ticks(DoubleFunction<String> draw) {
        return LongStream.rangeClosed(0, steps)
                .mapToDouble(tick -> (double) tick * step)
                .mapToObj(draw)
                .collect(Collectors.joining());
    }
}
