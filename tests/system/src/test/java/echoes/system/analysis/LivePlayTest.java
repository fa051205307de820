package echoes.system.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import echoes.analysis.Watcher;
import echoes.analysis.stream.Bodies;
import echoes.analysis.stream.Stack;
import echoes.analysis.verify.Verdict;
import echoes.analysis.verify.Verifier;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Cluster;
import echoes.stack.Roles;
import echoes.system.TestStack;
import echoes.system.api.Player;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class LivePlayTest {
    @Test
    void aPersonsRunAndItsForkVerifyAndItReplaysAsTheApiShowedIt() throws InterruptedException {
        TestStack shared = TestStack.shared();
        Player player = Player.playing("replayed");
        int landed = player.act("land").getInt("state.seq");
        player.act("abandon");
        String fork = player.post("/api/runs/" + player.run() + "/fork", Map.of("at", landed))
                .path("state.run_id");
        Stack stack = new Stack(Cluster.at(shared.kafka()), () -> shared.connect(Roles.OPERATIONS));

        Verdict verdict = Verifier.verify(stack, Set.of(RunId.parse(player.run()), RunId.parse(fork)), Watcher.NOBODY);
        String replayed =
                shared.cli("replay", player.run(), "--at", "" + landed).data();

        assertThat(verdict).isEqualTo(new Verdict(2, player.seq() + landed, true, List.of(), List.of()));
        assertThat(Bodies.tree(replayed.getBytes(UTF_8)))
                .isEqualTo(Bodies.tree(player.get("/api/runs/" + player.run() + "/state?at=" + landed)
                        .asByteArray()));
    }
}
