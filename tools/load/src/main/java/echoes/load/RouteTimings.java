package echoes.load;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.contracts.Json;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.Unavailable;
import echoes.load.Stopwatch.Measurement;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Times each route, one request at a time, as a player who has finished a game and is in another. */
final class RouteTimings {
    /** A route is warmed up and then timed for this many requests each, or for this long. */
    private static final int MOST_REQUESTS = 150;

    private static final Duration LONGEST = Duration.ofMillis(1500);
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
            "/api/runs/{run}/map?at={seq}",
            "/api/runs/{run}/log",
            "/api/runs/{run}/visibility",
            "/api/account/export");
    private static final List<String> STAFF_READS = List.of("/api/staff/metrics", "/api/staff/runs/{run}/events");

    private final ScriptedPlayer.Setup setup;
    private final ScriptedPlayer player;
    private final Position end;
    private final String here;
    private final Map<String, Measurement> times = new LinkedHashMap<>();

    RouteTimings(ScriptedPlayer.Setup setup) {
        this.setup = setup;
        this.player = new ScriptedPlayer(setup, 0);
        player.playToTheEnd();
        this.end = player.position();
        IntStream.range(0, INTO_THE_NEXT_GAME).forEach(_ -> player.act());
        this.here = call("/api/game/state", player.token(), null)
                .json()
                .at("/location/id")
                .asText();
    }

    /** @param staffToken of an account with both roles, or unset to leave those routes out */
    Map<String, Measurement> take(@Nullable String staffToken) {
        READS.forEach(route -> read(route, player.token()));
        if (staffToken != null) {
            STAFF_READS.forEach(route -> read(route, staffToken));
        }
        List.of("/api/game/stream", "/api/runs/{run}/stream")
                .forEach(route -> time("GET " + route, () -> () -> hearFirstMessage(filled(route))));
        post(
                "/api/game/resume",
                player::token,
                () -> Map.of("run_id", player.position().run().toString()));
        post("/api/runs/{run}/share", player::token, Map::of);
        post("/api/runs/{run}/withdraw", player::token, Map::of);
        post("/api/runs/{run}/fork", player::token, () -> Map.of("at", anySeq()));
        post("/api/game/new", player::token, () -> Map.of("origin", "bot"));
        accounts();
        return times;
    }

    private void accounts() {
        String password = UUID.randomUUID().toString();
        String name = anyName();
        AtomicReference<String> code = new AtomicReference<>(field(
                call("/api/auth/register", guest(), Map.of("name", name, "password", password)), "recovery_code"));
        post("/api/auth/guest", () -> "", Map::of);
        post("/api/auth/register", this::guest, () -> Map.of("name", anyName(), "password", password));
        post("/api/auth/login", () -> "", () -> Map.of("name", name, "password", password));
        Runnable recover = () -> {
            Map<String, ?> body = Map.of("name", name, "recovery_code", code.get(), "password", password);
            code.set(field(call("/api/auth/recover", "", body), "recovery_code"));
        };
        time("POST /api/auth/recover", () -> recover);
        String named = field(call("/api/auth/login", "", Map.of("name", name, "password", password)), "token");
        post("/api/auth/recovery-code", () -> named, () -> Map.of("password", password));
        post("/api/auth/password", () -> named, () -> Map.of("password", password, "new_password", password));
        post("/api/auth/logout", this::guest, Map::of);
        post("/api/account/delete", this::guest, Map::of);
    }

    private void read(String route, String token) {
        time("GET " + route, () -> () -> call(filled(route), token, null));
    }

    private void post(String route, Supplier<String> caller, Supplier<Map<String, ?>> body) {
        time("POST " + route, () -> {
            String token = caller.get();
            return () -> call(filled(route), token, body.get());
        });
    }

    /** @param prepared gives the request, having done what it needs first, which is not timed */
    private void time(String name, Supplier<Runnable> prepared) {
        repeat(prepared);
        times.put(name, repeat(prepared));
    }

    private Measurement repeat(Supplier<Runnable> prepared) {
        Stopwatch stopwatch = new Stopwatch();
        long deadline = System.nanoTime() + LONGEST.toNanos();
        for (int i = 0; i < MOST_REQUESTS && System.nanoTime() - deadline < 0; i++) {
            Runnable request = prepared.get();
            long start = System.nanoTime();
            request.run();
            stopwatch.acknowledged(end, null, System.nanoTime() - start);
        }
        return stopwatch.read(1);
    }

    private Reply call(String path, String token, @Nullable Map<String, ?> body) {
        Reply reply = setup.gateways().call(path, token, body == null ? null : new String(Json.write(body), UTF_8));
        if (reply.isUndecided() || reply.status() >= 300) {
            throw new Unavailable(path + " was answered " + reply, null);
        }
        return reply;
    }

    private void hearFirstMessage(String path) {
        CompletableFuture<Boolean> heard = new CompletableFuture<>();
        Runnable close = setup.gateways()
                .listen(path, player.token(), message -> {
                    if (message.toString(UTF_8).contains("data:")) {
                        heard.complete(true);
                    }
                })
                .orElseThrow(() -> new Unavailable(path + " was refused", null));
        Unavailable.await(heard.orTimeout(setup.timeout().toSeconds(), TimeUnit.SECONDS), path + " said nothing");
        close.run();
    }

    private String filled(String route) {
        return route.replace("{here}", here)
                .replace("{run}", end.run().toString())
                .replace("{seed}", setup.scripts().getFirst().seed())
                .replace("{seq}", Integer.toString(anySeq()));
    }

    private int anySeq() {
        return ThreadLocalRandom.current().nextInt(1, end.seq());
    }

    private String guest() {
        return field(call("/api/auth/guest", "", Map.of()), "token");
    }

    private static String anyName() {
        return "b" + Long.toHexString(new Random().nextLong());
    }

    private static String field(Reply reply, String name) {
        return reply.json().path(name).asText();
    }
}
