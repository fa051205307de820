package echoes.chaos;

import echoes.contracts.command.Command;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.load.AnswerListener;
import echoes.load.Reply;
import echoes.load.Script;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** All that the bots were told. Every answer goes to a file, and the successes are kept for the audit. */
final class AnswerLog implements AnswerListener, AutoCloseable {
    /** An action, by the seq that it answered. The start of a run has seq 0 and no command. */
    record Entry(int seq, @Nullable Command command) {}

    private static final int MOST_PROBLEMS = 20;

    private final Writer answers;
    private final Map<RunId, List<Entry>> acknowledged = new HashMap<>();
    private final Map<Integer, Long> statuses = new TreeMap<>();
    private final List<String> problems = new ArrayList<>();
    private long count;
    private long shed;
    private long longestWaitNanos;

    AnswerLog(Path file) throws IOException {
        this.answers = Files.newBufferedWriter(file);
    }

    @Override
    public synchronized void answered(String path, String request, Reply reply) {
        statuses.merge(reply.status(), 1L, Long::sum);
        if (reply.status() == 503 && reply.json().path("code").asText().equals("overloaded")) {
            shed++;
        }
        if ((reply.status() == 500 || (reply.status() == 503 && reply.retryAfter() == null))
                && problems.size() < MOST_PROBLEMS) {
            problems.add(path + " " + request + " was answered " + reply + ", with no Retry-After");
        }
        try {
            answers.write(System.currentTimeMillis() + "\t" + path + "\t" + request + "\t"
                    + (reply.status() == 200 || reply.status() == 201 ? reply.status() : reply) + "\n");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public synchronized void acknowledged(Position at, Script.@Nullable Turn turn, long waitedNanos) {
        acknowledged
                .computeIfAbsent(at.run(), _ -> new ArrayList<>())
                .add(new Entry(at.seq(), turn == null ? null : turn.command()));
        count++;
        longestWaitNanos = Math.max(longestWaitNanos, waitedNanos);
    }

    /** The longest that an action acknowledged since the last call had to wait. */
    synchronized double takeLongestWaitSeconds() {
        double seconds = Math.round(longestWaitNanos / 1e8) / 10.0;
        longestWaitNanos = 0;
        return seconds;
    }

    synchronized long count() {
        return count;
    }

    synchronized long shed() {
        return shed;
    }

    synchronized Map<RunId, List<Entry>> byRun() {
        return new HashMap<>(acknowledged);
    }

    synchronized Map<Integer, Long> statuses() {
        return new TreeMap<>(statuses);
    }

    synchronized List<String> problems() {
        return List.copyOf(problems);
    }

    @Override
    public synchronized void close() throws IOException {
        answers.close();
    }
}
