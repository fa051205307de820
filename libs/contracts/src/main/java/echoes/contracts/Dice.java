package echoes.contracts;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * The game's only source of chance: SplitMix64, started from a run's seed, the purpose of the roll and a count. Each
 * purpose has its own stream, so a fight never changes a later map or wind. The same on every JVM and platform.
 */
public final class Dice {
    private static final long GOLDEN_GAMMA = 0x9E3779B97F4A7C15L;

    private long state;

    private Dice(long state) {
        this.state = state;
    }

    /** Dice for the {@code count}th roll made for that purpose. */
    public static Dice of(String seed, String purpose, long count) {
        return new Dice(absorb(absorb(absorb(0, seed), purpose), count));
    }

    /** Returns a number that is at least 0 and less than 1. */
    public double fraction() {
        state += GOLDEN_GAMMA;
        return (mix(state) >>> 11) * 0x1.0p-53;
    }

    /** Returns a number from {@code low} to {@code high}, both included. */
    public int between(int low, int high) {
        return low + (int) (fraction() * (high - low + 1));
    }

    public boolean chance(double probability) {
        return fraction() < probability;
    }

    public <T> T pick(List<T> options) {
        return options.get(between(0, options.size() - 1));
    }

    public <T> T pick(List<T> options, ToIntFunction<T> weight) {
        int left = between(1, options.stream().mapToInt(weight).sum());
        for (T option : options) {
            left -= weight.applyAsInt(option);
            if (left <= 0) {
                return option;
            }
        }
        throw new IllegalArgumentException("There is nothing with a weight to pick");
    }

    /** Draws {@code count} different options, or all of them if there are fewer. */
    public <T> List<T> draw(Collection<T> options, int count) {
        List<T> left = new ArrayList<>(options);
        List<T> drawn = new ArrayList<>();
        while (drawn.size() < count && !left.isEmpty()) {
            drawn.add(left.remove(between(0, left.size() - 1)));
        }
        return drawn;
    }

    private static long absorb(long state, String text) {
        long key = absorb(state, text.length());
        for (int i = 0; i < text.length(); i++) {
            key = absorb(key, text.charAt(i));
        }
        return key;
    }

    private static long absorb(long state, long value) {
        return mix((state ^ value) + GOLDEN_GAMMA);
    }

    private static long mix(long value) {
        long z = (value ^ (value >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
