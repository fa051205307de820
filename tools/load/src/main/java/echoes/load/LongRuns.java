package echoes.load;

import echoes.eventsourcing.Position;
import echoes.load.Stopwatch.Measurement;
import java.util.List;
import java.util.stream.Stream;

/** Unfinished runs of 5,000 events, each with one action left to time. */
public record LongRuns(ScriptedPlayer owner, List<Position> runs, Script.Turn next) {
    private static final int EVENTS = 5000;
    private static final int FORKS = 30;

    /** Plays one long run, and forks it to get the rest. */
    static LongRuns play(ScriptedPlayer.Setup setup) {
        Script script = RareScripts.ofLength(EVENTS, setup.scripts());
        ScriptedPlayer owner = new ScriptedPlayer(setup.playing(List.of(script)), 0);
        owner.playToTheEnd();
        String fork = "/api/runs/" + owner.position().run() + "/fork";
        return new LongRuns(
                owner,
                Stream.generate(() -> owner.sendExpectingSuccess(fork, "{\"at\":" + EVENTS + "}")
                                .position())
                        .limit(FORKS)
                        .toList(),
                script.turns().get(script.turns().size() - 2));
    }

    public Measurement timeFirstActions() {
        Stopwatch stopwatch = new Stopwatch();
        for (Position at : runs) {
            long start = System.nanoTime();
            owner.sendExpectingSuccess(next.path(), next.body(at.run().toString(), at.seq()));
            stopwatch.acknowledged(at, next, System.nanoTime() - start);
        }
        return stopwatch.read(1);
    }
}
