package echoes.chaos;

import echoes.load.ScriptedPlayer;
import echoes.stack.Health;
import echoes.stack.LocalStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** As when a primary's node dies and a standby takes its address: every open connection goes silent, and new ones work. */
record SilentConnections(ChaosStack target, Players players) {
    /** More than the gateways have connections. */
    private static final int NEWCOMERS = 16;

    /** The old backends stay frozen until newcomers have signed in and started games, and every probe is green again. */
    void inject() throws IOException, InterruptedException {
        admitNewcomers();
        List<ProcessHandle> backends = target.member("postgres")
                .process()
                .alive()
                .orElseThrow()
                .descendants()
                .filter(process -> LocalStack.SERVICES.stream()
                        .anyMatch(role -> titleOf(process).startsWith("postgres: " + role + " ")))
                .toList();
        try {
            freezeWhenIdle(backends);
            target.await(
                    "no gateway's probe failed",
                    () -> !Health.ready(target.stack(), target.member(LocalStack.GATEWAY)));
            admitNewcomers();
            players.awaitPlay();
            target.awaitHealthy();
        } finally {
            ChaosStack.signal("CONT", backends);
        }
    }

    /** One that is frozen at work would keep its locks, which a dead primary's backend cannot. */
    private static void freezeWhenIdle(List<ProcessHandle> backends) throws IOException, InterruptedException {
        List<ProcessHandle> running = new ArrayList<>(backends);
        while (!running.isEmpty()) {
            ChaosStack.signal("STOP", running);
            running.removeIf(backend -> !backend.isAlive() || titleOf(backend).endsWith(" idle"));
            ChaosStack.signal("CONT", running);
        }
    }

    private void admitNewcomers() {
        Stream.generate(players::another)
                .limit(NEWCOMERS)
                .gather(Gatherers.mapConcurrent(NEWCOMERS, (ScriptedPlayer newcomer) -> {
                    newcomer.act();
                    return newcomer;
                }))
                .forEach(_ -> {});
    }

    /** Such as {@code postgres: gateway echoes 127.0.0.1(40312) idle}. Empty once the process has ended. */
    private static String titleOf(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc", Long.toString(process.pid()), "cmdline"))
                    .trim();
        } catch (IOException ended) {
            return "";
        }
    }
}
