package echoes.system.launcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.stack.RunningStack.Member;
import echoes.system.Cli;
import echoes.system.TestStack;
import io.restassured.path.json.JsonPath;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;

class StatusCommandTest {
    private final TestStack stack = TestStack.shared();

    @Test
    @DisabledIfSystemProperty(named = "containers", matches = "true", disabledReason = "it lists no container")
    void listsSevenSeparateProcesses() {
        // A busy machine can miss a probe's deadline.
        JsonPath status = await().atMost(Cli.TIMEOUT)
                .until(
                        this::status,
                        seen -> seen.getBoolean("playable")
                                && !seen.getList("processes.health").contains("down"));

        assertThat(status.getString("url")).isEqualTo(stack.url());
        assertThat(status.getBoolean("playable")).isTrue();
        assertThat(status.getList("processes.name"))
                .containsExactly("kafka", "postgres", "mapgen", "world", "player", "combat", "gateway");
        assertThat(status.getList("processes.health")).containsOnly("up");
        assertThat(status.getList("processes.port")).doesNotHaveDuplicates().doesNotContainNull();
        assertThat(status.getList("processes.pid", Long.class))
                .doesNotHaveDuplicates()
                .allMatch(pid -> ProcessHandle.of(pid).isPresent());
        await().atMost(Cli.TIMEOUT)
                .untilAsserted(() ->
                        assertThat(stack.cli("status").data()).containsPattern("(?m)^player +\\d+ +\\d+ +up +\\d+$"));
    }

    @Test
    void aFrozenServiceIsDownAndFallsBehindUntilItThaws() {
        // A group with no member shows lag only on partitions where it has committed.
        beginRunsOnSeveralPartitions();
        await().atMost(Cli.TIMEOUT).untilAsserted(() -> assertThat(combat()).containsEntry("lag", 0));
        Member combat = stack.member("combat");
        Cli.signal("STOP", combat.process().id());
        try {
            beginRunsOnSeveralPartitions();
            await().atMost(Cli.TIMEOUT)
                    .untilAsserted(() -> assertThat(combat())
                            .containsEntry("health", "down")
                            .extractingByKey("lag")
                            .isNotNull()
                            .isNotEqualTo(0));
        } finally {
            Cli.signal("CONT", combat.process().id());
        }
        stack.awaitHealthy();
        await().atMost(Cli.TIMEOUT).untilAsserted(() -> assertThat(combat()).containsEntry("lag", 0));
    }

    private void beginRunsOnSeveralPartitions() {
        for (int run = 0; run < 8; run++) {
            ScriptedRun.begin(stack.url());
        }
    }

    private Map<String, Object> combat() {
        return status().getMap("processes.find { it.name == 'combat' }");
    }

    private JsonPath status() {
        return JsonPath.from(stack.cli("status", "--json").data());
    }
}
