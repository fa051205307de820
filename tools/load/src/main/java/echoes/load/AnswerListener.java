package echoes.load;

import echoes.eventsourcing.Position;
import org.jspecify.annotations.Nullable;

/** Is told every answer that the players get. Many threads call it. */
public interface AnswerListener {
    /** Every answer, and every lack of one. */
    default void answered(String path, String request, Reply reply) {}

    /**
     * An action has succeeded.
     *
     * @param at the state that it answered
     * @param turn unset for the start of a run
     * @param waitedNanos since it was due, over all the times that it was sent
     */
    void acknowledged(Position at, Script.@Nullable Turn turn, long waitedNanos);
}
