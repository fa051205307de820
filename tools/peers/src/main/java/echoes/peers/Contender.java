package echoes.peers;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;

/** One system, set up for one measurement. */
interface Contender extends AutoCloseable {
    /**
     * What it is asked to do.
     *
     * @param stored the events that each run has already
     * @param projected whether a command is done only when a projection has seen its event
     * @param done is told, from any thread, a run's index and the balance that its events come to
     */
    record Task(List<UUID> runs, int stored, boolean projected, Done done) {
        Map<String, Integer> indexes() {
            Map<String, Integer> indexes = new HashMap<>();
            runs.forEach(run -> indexes.put(run.toString(), indexes.size()));
            return indexes;
        }
    }

    interface Done {
        void accept(int run, long balance);
    }

    /** One way of tuning a system. */
    record Setup(String system, String tuning, Function<Task, Contender> start) {}

    /** Sends a command without waiting. A run has one at a time, and a command for no events only loads the run. */
    void send(int run, int events);

    @Override
    void close();
}
