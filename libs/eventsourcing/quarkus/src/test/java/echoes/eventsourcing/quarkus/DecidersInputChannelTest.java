package echoes.eventsourcing.quarkus;

import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.test.junit.QuarkusTestProfile;
import io.quarkus.test.junit.TestProfile;
import java.util.Map;

/** The same cases with {@link BatchConnector}. */
@QuarkusTest
@TestProfile(DecidersInputChannelTest.OwnConnector.class)
class DecidersInputChannelTest extends InputChannelTest {
    public static class OwnConnector implements QuarkusTestProfile {
        @Override
        public Map<String, String> getConfigOverrides() {
            return Map.of(
                    "mp.messaging.incoming.inputs.connector",
                    "echoes-kafka",
                    "quarkus.messaging.blocking.signatures.execution.mode",
                    "event-loop");
        }
    }
}
