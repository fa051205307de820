package echoes.analysis.store;

import echoes.analysis.stream.StackConnection;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** Lets several threads read the journals, with as many connections as are in use at once. */
public final class JournalPool implements AutoCloseable {
    private final StackConnection stack;
    private final Queue<JournalReader> idle = new ConcurrentLinkedQueue<>();

    public JournalPool(StackConnection stack) {
        this.stack = stack;
    }

    public <T> T read(Function<JournalReader, T> work) {
        JournalReader journals = Objects.requireNonNullElseGet(idle.poll(), () -> new JournalReader(stack.connect()));
        try {
            return work.apply(journals);
        } finally {
            idle.add(journals);
        }
    }

    @Override
    public void close() {
        idle.forEach(JournalReader::close);
    }
}
