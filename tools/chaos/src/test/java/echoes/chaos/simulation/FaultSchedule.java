package echoes.chaos.simulation;

import echoes.eventsourcing.Unavailable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;

/** Chooses who takes the next step, and what goes wrong between two. It has one thread, so a seed decides everything. */
final class FaultSchedule {
    /** An error, so that no code under test can catch it. */
    static final class Crash extends Error {
        Crash() {
            super(null, null, false, false);
        }
    }

    private static final int MOST_FROZEN = 2;

    final Random dice;
    final List<Runnable> actors = new ArrayList<>();
    final Map<String, Integer> faults = new TreeMap<>();
    boolean calm;
    int steps;
    private int frozen;

    FaultSchedule(long seed) {
        this.dice = new Random(seed);
    }

    void step() {
        steps++;
        pick(actors).run();
    }

    <T> T pick(List<T> options) {
        return options.get(dice.nextInt(options.size()));
    }

    boolean strikes(String fault, double chance) {
        boolean strikes = !calm && dice.nextDouble() < chance;
        if (strikes) {
            faults.merge(fault, 1, Integer::sum);
        }
        return strikes;
    }

    /** The caller may die here, or find a server away, or stand still while the world goes on and leaves it stale. */
    void between() {
        if (strikes("crash", 0.012)) {
            throw new Crash();
        }
        if (strikes("outage", 0.012)) {
            throw new Unavailable("Away", null);
        }
        if (frozen < MOST_FROZEN && strikes("freeze", 0.015)) {
            frozen++;
            for (int left = dice.nextInt(300); left > 0; left--) {
                step();
            }
            frozen--;
        }
    }
}
