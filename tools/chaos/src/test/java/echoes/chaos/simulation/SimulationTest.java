package echoes.chaos.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.eventsourcing.Position;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code -Dseeds=10000} tries more, and {@code -Dseed=N -Dseeds=1} repeats a failure. */
class SimulationTest {
    private static final long FIRST = Long.getLong("seed", 1);
    private static final long SEEDS = Long.getLong("seeds", 60);

    @Test
    void theInvariantsHoldThroughEveryKindOfFault() {
        Map<String, Integer> faults = new ConcurrentHashMap<>();
        LongStream.range(FIRST, FIRST + SEEDS).parallel().forEach(seed -> {
            try {
                new Game(seed, Bug.NONE)
                        .play()
                        .fate
                        .faults
                        .forEach((fault, count) -> faults.merge(fault, count, Integer::sum));
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("With -Dseed=" + seed + " -Dseeds=1: " + failure.getMessage(), failure);
            }
        });

        System.out.println(SEEDS + " seeds: " + new TreeMap<>(faults));
        assertThat(faults)
                .containsKeys("crash", "outage", "freeze", "repeat", "delay", "rebalance", "stale writer", "lost race");
    }

    @ParameterizedTest
    @CsvSource({
        "OFFSETS_COMMITTED_EARLY, NO_RUN_STUCK",
        "NO_FENCING, ONE_ORDER",
        "DECIDES_AGAIN_ON_REDELIVERY, NONE_LOST_OR_DOUBLED",
        "REPEAT_NOT_PUBLISHED, NO_RUN_STUCK"
    })
    void aPlantedBugBreaksItsInvariant(Bug bug, Invariant broken) {
        assertThat(LongStream.range(0, 20).anyMatch(seed -> broken == violatedBy(bug, seed)))
                .isTrue();
    }

    @Test
    void aSeedGivesTheSameGameAgain() {
        assertThat(story(7)).isEqualTo(story(7)).isNotEqualTo(story(8));
    }

    private static Invariant violatedBy(Bug bug, long seed) {
        try {
            new Game(seed, bug).play();
            return null;
        } catch (Invariant.Violation violation) {
            return violation.invariant;
        }
    }

    private static List<String> story(long seed) {
        return new Game(seed, Bug.NONE)
                .play().topics.logs.stream()
                        .flatMap(List::stream)
                        .map(record -> Position.of(record) + " " + record.time())
                        .toList();
    }
}
