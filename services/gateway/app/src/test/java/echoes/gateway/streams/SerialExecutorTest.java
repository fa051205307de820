package echoes.gateway.streams;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class SerialExecutorTest {
    private final List<Integer> done = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> lost = new CompletableFuture<>();
    private final SerialExecutor executor = new SerialExecutor(4, () -> lost.complete(true));

    @Test
    void tasksWaitForTheStartAndKeepTheirOrderAndASlowOneDoesNotHoldUpTheCaller() {
        CompletableFuture<Boolean> slow = new CompletableFuture<>();
        CompletableFuture<Boolean> last = new CompletableFuture<>();
        executor.execute(() -> done.add(1));
        assertThat(done).isEmpty();
        executor.start();

        executor.execute(slow::join);
        executor.execute(() -> done.add(2));
        executor.execute(() -> last.complete(done.add(3)));
        assertThat(done).containsExactly(1);
        slow.complete(true);
        last.join();

        assertThat(done).containsExactly(1, 2, 3);
        assertThat(lost).isNotDone();
    }

    @Test
    void nothingRunsAfterOneIsLost() {
        IntStream.range(0, 6).forEach(task -> executor.execute(() -> done.add(task)));
        executor.start();

        assertThat(lost).isDone();
        assertThat(done).isEmpty();
    }
}
