package echoes.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import echoes.contracts.Json;
import echoes.contracts.command.Origin;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.Unavailable;
import java.time.Duration;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** A guest who plays script after script, and sends each action until it has an answer. One thread at a time drives it. */
public final class ScriptedPlayer {
    /** What the players of one load test share. */
    public record Setup(
            Gateways gateways, List<Script> scripts, Origin origin, AnswerListener listener, Duration timeout) {
        Setup playing(List<Script> others) {
            return new Setup(gateways, others, origin, listener, timeout);
        }
    }

    private static final Duration PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(1);

    private final Setup setup;
    private int games;
    private Iterator<Script.Turn> turns = Collections.emptyIterator();
    private volatile Script.@Nullable Turn upcoming;
    private volatile @Nullable Position at;
    private volatile String token = "";
    private final AtomicLong actions = new AtomicLong();

    public ScriptedPlayer(Setup setup, int number) {
        this.setup = setup;
        this.games = number;
    }

    /** The same guest at another screen, who will start a run of their own. */
    public ScriptedPlayer again() {
        ScriptedPlayer other = new ScriptedPlayer(setup, games + 1);
        other.token = token;
        return other;
    }

    public void act() {
        act(System.nanoTime());
    }

    /** Throws {@link Unavailable} if the action is refused, goes unanswered, or leads elsewhere than in the script. */
    public void act(long dueNanos) {
        if (token.isEmpty()) {
            token = sendExpectingSuccess("/api/auth/guest", "")
                    .json()
                    .path("token")
                    .asText();
        }
        Script.Turn turn = upcoming;
        if (turn == null) {
            start(dueNanos);
        } else {
            Position before = position();
            arrive(
                    sendExpectingSuccess(turn.path(), turn.body(before.run().toString(), before.seq())),
                    turn.seqAfter());
            setup.listener.acknowledged(before, turn, System.nanoTime() - dueNanos);
        }
    }

    void playToTheEnd() {
        do {
            act();
        } while (upcoming != null);
    }

    private void start(long dueNanos) {
        Script script = setup.scripts.get(games++ % setup.scripts.size());
        Map<String, Object> game =
                Map.of("seed", script.seed(), "origin", setup.origin, "request_id", UUID.randomUUID());
        turns = script.turns().iterator();
        arrive(sendExpectingSuccess("/api/game/new", new String(Json.write(game), UTF_8)), script.firstSeq());
        setup.listener.acknowledged(new Position(position().run(), 0), null, System.nanoTime() - dueNanos);
    }

    private void arrive(Reply outcome, int expectedSeq) {
        Position reached = outcome.position();
        if (reached.seq() != expectedSeq) {
            throw new Unavailable(
                    "run " + reached.run() + " is at seq " + reached.seq() + ", where the simulator is at "
                            + expectedSeq,
                    null);
        }
        at = reached;
        upcoming = turns.hasNext() ? turns.next() : null;
        actions.incrementAndGet();
    }

    Reply sendExpectingSuccess(String path, String body) {
        Reply reply = sendUntilDecided(path, body);
        if (reply.status() >= 300) {
            throw new Unavailable(path + " " + body + " was answered " + reply, null);
        }
        return reply;
    }

    /** The first answer that is a success or a refusal. Any thread may call this. */
    public Reply sendUntilDecided(String path, String body) {
        long deadline = System.nanoTime() + setup.timeout.toNanos();
        while (true) {
            Reply reply = setup.gateways.call(path, token, body);
            setup.listener.answered(path, body, reply);
            if (!reply.isUndecided()) {
                return reply;
            }
            if (System.nanoTime() - deadline > 0 || Thread.currentThread().isInterrupted()) {
                throw new Unavailable(path + " " + body + " was still answered " + reply, null);
            }
            LockSupport.parkNanos((reply.retryAfter() == null ? PAUSE : LONGEST_PAUSE).toNanos());
        }
    }

    /** Makes the next action start a new run. Call it when something else has ended this one. */
    public void leaveRun() {
        upcoming = null;
    }

    /** Unset if the next action starts a run. */
    public Script.@Nullable Turn upcoming() {
        return upcoming;
    }

    public Position position() {
        return requireNonNull(at, "The player has no run yet");
    }

    public String token() {
        return token;
    }

    /** How many of this player's actions have succeeded. */
    public long actions() {
        return actions.get();
    }
}
