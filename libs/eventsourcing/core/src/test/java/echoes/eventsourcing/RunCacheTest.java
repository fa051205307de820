package echoes.eventsourcing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RunCacheTest {
    private final RunCache<String> cache = new RunCache<>(100);

    private void put(int run, long bytes) {
        cache.put(new RunId(new UUID(0, run)), "run " + run, bytes);
    }

    private List<Integer> held() {
        return IntStream.range(0, 5)
                .filter(run -> cache.get(new RunId(new UUID(0, run))) != null)
                .boxed()
                .toList();
    }

    @Test
    void theRunUsedLongestAgoMakesRoom() {
        put(1, 40);
        put(2, 40);
        put(1, 40);
        put(3, 40);

        assertThat(held()).containsExactly(1, 3);
    }

    @Test
    void aRunThatGrowsIsWeighedAgain() {
        put(1, 10);
        put(2, 10);
        put(2, 90);
        assertThat(held()).containsExactly(1, 2);

        put(2, 101);
        assertThat(held()).isEmpty();
    }
}
