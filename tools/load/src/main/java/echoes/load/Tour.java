package echoes.load;

import echoes.eventsourcing.Position;
import echoes.eventsourcing.Unavailable;
import echoes.load.Stopwatch.Measurement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Times each route that a guest reads, one request at a time, as a player who has finished a game and is in another. */
record Tour(ScriptedPlayer.Table table, Stopwatch stopwatch) {
    private static final int WARM_UP = 150;
    private static final int TIMED = 150;
    private static final int INTO_THE_NEXT_GAME = 40;

    private static final List<String> READS = List.of(
            "/api/status",
            "/api/auth/session",
            "/api/game/options",
            "/api/game/state",
            "/api/game/map",
            "/api/game/ghosts",
            "/api/game/route?to={here}",
            "/api/runs",
            "/api/statistics",
            "/api/leaderboard",
            "/api/leaderboard?seed={seed}",
            "/api/voyages",
            "/api/runs/{run}",
            "/api/runs/{run}/state?at={seq}",
            "/api/runs/{run}/outcome?at={seq}",
            "/api/runs/{run}/map?at={seq}");

    Map<String, Measurement> take() {
        ScriptedPlayer player = new ScriptedPlayer(table, 0);
        do {
            player.act();
        } while (player.upcoming() != null);
        Position end = player.position();
        IntStream.range(0, INTO_THE_NEXT_GAME).forEach(_ -> player.act());
        String here = table.gateways()
                .call("/api/game/state", player.token(), null)
                .json()
                .at("/location/id")
                .asText();
        UnaryOperator<String> filled = route -> route.replace("{here}", here)
                .replace("{run}", end.run().toString())
                .replace("{seed}", table.scripts().getFirst().seed())
                .replace(
                        "{seq}",
                        Integer.toString(1 + ThreadLocalRandom.current().nextInt(end.seq())));

        Map<String, Measurement> times = new LinkedHashMap<>();
        READS.forEach(route -> times.put("GET " + route, time(player, () -> filled.apply(route), null)));
        times.put("POST /api/auth/guest", time(player, () -> "/api/auth/guest", ""));
        times.put(
                "POST /api/game/resume",
                time(
                        player,
                        () -> "/api/game/resume",
                        "{\"run_id\":\"" + player.position().run() + "\"}"));
        times.put("POST /api/game/new", time(player, () -> "/api/game/new", "{\"origin\":\"bot\"}"));
        return times;
    }

    private Measurement time(ScriptedPlayer player, Supplier<String> path, @Nullable String body) {
        for (int i = 0; i < WARM_UP + TIMED; i++) {
            if (i == WARM_UP) {
                stopwatch.restart();
            }
            String asked = path.get();
            long start = System.nanoTime();
            Reply reply = table.gateways().call(asked, player.token(), body);
            stopwatch.acknowledged(player.position(), null, System.nanoTime() - start);
            if (reply.status() != 200 && reply.status() != 201) {
                throw new Unavailable(asked + " was answered " + reply, null);
            }
        }
        return stopwatch.read(1);
    }
}
