package echoes.system.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.analysis.stream.EventDataCheck;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.StreamFollower;
import echoes.analysis.verify.Verdict;
import echoes.analysis.verify.Verifier;
import echoes.contracts.PlayerId;
import echoes.contracts.command.ForkPoint;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.harness.Player;
import echoes.stack.Roles;
import echoes.system.Cli;
import echoes.system.TestStack;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LivePlayTest {
    private static RunStarted startOf(String run, StackConnection stack) {
        try (SqlSession sql = stack.connect()) {
            return (RunStarted) GameCatalogue.INSTANCE.decode(
                    StackConnection.journals(sql).read(RunId.parse(run)).getFirst());
        }
    }

    @Test
    void aPersonsRunAndItsForkVerifyAndItReplaysAsTheApiShowedIt() throws InterruptedException {
        TestStack shared = TestStack.shared();
        Player player = TestStack.shared().playing("replayed");
        int landed = player.act("land").getInt("state.seq");
        player.act("abandon");
        String fork = player.post("/api/runs/" + player.run() + "/fork", Map.of("at", landed))
                .path("state.run_id");
        StackConnection stack = new StackConnection(Cluster.at(shared.kafka()), () -> shared.connect(Roles.OPERATIONS));

        Verdict verdict =
                Verifier.verify(stack, Set.of(RunId.parse(player.run()), RunId.parse(fork)), ProgressListener.NOBODY);
        String replayed =
                shared.cli("replay", player.run(), "--at", "" + landed).data();

        assertThat(startOf(fork, stack).parent()).isEqualTo(new ForkPoint(UUID.fromString(player.run()), landed));
        assertThat(verdict).isEqualTo(new Verdict(2, player.seq() + landed, true, List.of(), List.of()));
        assertThat(EventDataCheck.tree(replayed.getBytes(UTF_8)))
                .isEqualTo(EventDataCheck.tree(player.get("/api/runs/" + player.run() + "/state?at=" + landed)
                        .asByteArray()));
    }

    @Test
    void tailGivesOnlyAPlayersNewEventsWithoutReadingThePast() {
        TestStack shared = TestStack.shared();
        StackConnection stack = new StackConnection(Cluster.at(shared.kafka()), () -> shared.connect(Roles.OPERATIONS));
        Player player = TestStack.shared().playing("followed");
        Player other = TestStack.shared().playing("ignored");
        int before = player.seq();
        PlayerId id = startOf(player.run(), stack).player();
        List<String> told = new CopyOnWriteArrayList<>();
        ProgressListener watcher = new ProgressListener() {
            @Override
            public void begin(String unit, long total) {
                told.add(unit);
            }

            @Override
            public void note(String line) {
                told.add("following");
            }
        };
        List<Row> seen = new ArrayList<>();
        FutureTask<Boolean> tail = new FutureTask<>(() -> {
            StreamFollower.follow(
                    stack, new Selection(Set.of(), Set.of(id), Set.of(), Set.of(), null, null), watcher, rows -> {
                        seen.addAll(rows);
                        return seen.stream().noneMatch(row -> row.type().equals("RunEnded"));
                    });
            return true;
        });
        Thread.startVirtualThread(tail);
        await().atMost(Cli.TIMEOUT).until(() -> told.contains("following") || tail.isDone());

        other.act("abandon");
        player.act("wait");
        player.act("abandon");

        assertThat(tail).succeedsWithin(Cli.TIMEOUT);
        assertThat(seen)
                .extracting(Row::id)
                .isEqualTo(IntStream.rangeClosed(before + 1, player.seq())
                        .mapToObj(seq -> player.run() + ":" + seq)
                        .toList());
        assertThat(told).doesNotContain("records");
    }
}
