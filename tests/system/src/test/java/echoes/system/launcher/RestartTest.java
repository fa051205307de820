package echoes.system.launcher;

import echoes.system.TestStack;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RestartTest {
    private final TestStack stack = TestStack.shared();

    @ParameterizedTest
    @ValueSource(strings = {"player", "world", "gateway"})
    void playGoesOnAfterAServiceIsKilled(String service) {
        playThroughTheDeathOf(service);
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgres", "kafka"})
    @DisabledIfSystemProperty(named = "containers", matches = "true", disabledReason = "the launcher does not run them")
    void playGoesOnAfterAServerIsKilled(String server) {
        playThroughTheDeathOf(server);
    }

    private void playThroughTheDeathOf(String process) {
        Voyage voyage = Voyage.begin(stack.url());

        stack.kill(process);
        stack.awaitHealthy();

        voyage.advance();
    }
}
