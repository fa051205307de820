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

    final ScriptedPlayer.Table table;
    final List<ScriptedPlayer> regulars;

    private final ChaosStack rig;
    private final VirtualUsers crowd;
    private final List<ScriptedPlayer> all = new ArrayList<>();

    Players(ChaosStack rig, ScriptedPlayer.Table table, int count) {
        this.rig = rig;
        this.table = table;
        this.regulars = Stream.generate(this::another).limit(count).toList();
        this.crowd = new VirtualUsers(regulars, ScriptedPlayer::act);
    }

    ScriptedPlayer another() {
        return enrol(new ScriptedPlayer(table, all.size()));
    }

    ScriptedPlayer enrol(ScriptedPlayer player) {
        all.add(player);
        return player;
    }

    /** Returns once each regular has begun an action after this call, and had it acknowledged. */
    void awaitPlay() throws InterruptedException {
        long[] before = regulars.stream().mapToLong(ScriptedPlayer::actions).toArray();
        rig.await("some runs are stuck", () -> {
            crowd.requireNoFailure();
            return IntStream.range(0, before.length)
                    .allMatch(i -> regulars.get(i).actions() > before[i] + 1);
        });
    }

    void play(Duration time) throws InterruptedException {
        crowd.play(time);
    }

    /** Ends play, and has every unfinished run take one more action. Returns what stopped any of them. */
    List<String> finish() {
        List<String> stuck = new ArrayList<>();
        try {
            crowd.close();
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
        crowd.scatter();
    }
}
