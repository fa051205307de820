package echoes.analysis.store;

import echoes.analysis.stream.Stack;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;

/** Lets several threads read the journals, with as many connections as are in use at once. */
public final class JournalPool implements AutoCloseable {
    private final Stack stack;
    private final Queue<Journals> idle = new ConcurrentLinkedQueue<>();

    public JournalPool(Stack stack) {
        this.stack = stack;
    }

    public <T> T read(Function<Journals, T> work) {
        Journals journals = Objects.requireNonNullElseGet(idle.poll(), () -> new Journals(stack.connect()));
        try {
            return work.apply(journals);
        } finally {
            idle.add(journals);
        }
    }

    @Override
    public void close() {
        idle.forEach(Journals::close);
    }
}
