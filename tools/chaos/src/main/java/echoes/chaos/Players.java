package echoes.chaos;

import echoes.eventsourcing.Unavailable;
import echoes.load.ScriptedPlayer;
import echoes.load.VirtualUsers;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Gatherers;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The bots: those who play throughout, and those whom faults call in. */
final class Players implements AutoCloseable {
    private static final int FINISHING_AT_ONCE = 32;

    final ScriptedPlayer.Setup setup;
    final List<ScriptedPlayer> regulars;

    private final ChaosStack target;
    private final VirtualUsers users;
    private final List<ScriptedPlayer> all = new ArrayList<>();

    Players(ChaosStack target, ScriptedPlayer.Setup setup, int count) {
        this.target = target;
        this.setup = setup;
        this.regulars = Stream.generate(this::another).limit(count).toList();
        this.users = new VirtualUsers(regulars, ScriptedPlayer::act);
    }

    ScriptedPlayer another() {
        return enrol(new ScriptedPlayer(setup, all.size()));
    }

    ScriptedPlayer enrol(ScriptedPlayer player) {
        all.add(player);
        return player;
    }

    /** Returns once each regular has begun an action after this call, and had it acknowledged. */
    void awaitPlay() throws InterruptedException {
        long[] before = regulars.stream().mapToLong(ScriptedPlayer::actions).toArray();
        target.await("some runs are stuck", () -> {
            users.requireNoFailure();
            return IntStream.range(0, before.length)
                    .allMatch(i -> regulars.get(i).actions() > before[i] + 1);
        });
    }

    void play(Duration time) throws InterruptedException {
        users.play(time);
    }

    /** Ends play, and has every unfinished run take one more action. Returns what stopped any of them. */
    List<String> finish() {
        List<String> stuck = new ArrayList<>();
        try {
            users.close();
        } catch (IllegalArgumentException stopped) {
            stuck.add(String.valueOf(stopped.getMessage()));
        }
        all.stream()
                .filter(player -> player.upcoming() != null)
                .gather(Gatherers.mapConcurrent(FINISHING_AT_ONCE, Players::whyStuck))
                .forEach(why -> why.ifPresent(stuck::add));
        return stuck;
    }

    private static Optional<String> whyStuck(ScriptedPlayer player) {
        try {
            player.act();
            return Optional.empty();
        } catch (Unavailable stuck) {
            return Optional.of(String.valueOf(stuck.getMessage()));
        }
    }

    @Override
    public void close() {
        users.interrupt();
    }
}
