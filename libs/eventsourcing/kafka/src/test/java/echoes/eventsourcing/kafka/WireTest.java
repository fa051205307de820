package echoes.eventsourcing.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.eventsourcing.Attempt;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.Links;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Turn;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WireTest {
    private static final RunId RUN = new RunId(new UUID(1, 2));
    private static final Instant NOON = Instant.parse("2027-01-01T12:00:00.123Z");
    private static final Attempt ATTEMPT =
            new Attempt(new UUID(3, 4), RUN, 5, "combat", NOON, "trace", "{\"seed\":\"灰\"}");
    private static final Envelope EVENT = new Envelope(
            RUN,
            6,
            "player",
            "PlayerMoved",
            1,
            2,
            NOON,
            5,
            new Turn("world"),
            ATTEMPT.command(),
            List.of("world", "player"),
            Links.parse("player=5,world=1"),
            "trace",
            "{}".getBytes(UTF_8));

    private static ConsumerRecord<byte[], byte[]> received(ProducerRecord<byte[], byte[]> sent) {
        ConsumerRecord<byte[], byte[]> record = new ConsumerRecord<>(sent.topic(), 0, 0, sent.key(), sent.value());
        sent.headers().forEach(record.headers()::add);
        return record;
    }

    @Test
    void recordsReadBackAsTheyWereWritten() {
        Refusal refusal = new Refusal("movement_cooldown", "Wait 3s", 2500);

        assertThat(Wire.readInput(received(Wire.write(EVENT))))
                .usingRecursiveComparison()
                .isEqualTo(EVENT);
        assertThat(Wire.readInput(received(Wire.write(ATTEMPT, "gateway")))).isEqualTo(ATTEMPT);
        assertThat(Wire.readRefusal(received(Wire.write(ATTEMPT, refusal))))
                .contains(new Wire.RefusedAttempt(ATTEMPT.id(), refusal));
    }

    @Test
    void attributesFollowCloudEvents() {
        assertThat(CloudEvents.attributesOf(EVENT))
                .containsEntry("specversion", "1.0")
                .containsEntry("id", RUN + ":6")
                .containsEntry("source", "/echoes/player")
                .allSatisfy((name, _) -> assertThat(name).matches("[a-z0-9]{1,20}"));
    }

    @ParameterizedTest
    @CsvSource({"world, true, false", "player, false, false", "combat, false, true", "mapgen, false, false"})
    void aServiceTakesItsCommandsAndTheOthersEventsThatItFolds(String service, boolean event, boolean command) {
        assertThat(Wire.isFor(service, received(Wire.write(EVENT)))).isEqualTo(event);
        assertThat(Wire.isFor(service, received(Wire.write(ATTEMPT, "gateway"))))
                .isEqualTo(command);
    }

    @Test
    void aCopyThatIsJournaledIsReadAsAnyEventAndTakenByNoService() {
        ConsumerRecord<byte[], byte[]> copy = received(Wire.writeJournaled(EVENT));

        assertThat(Wire.readEvent(copy)).usingRecursiveComparison().isEqualTo(EVENT);
        assertThat(Wire.isFor("world", copy)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "seq=0",
                "seq=-1",
                "seq=x",
                "type=a\0b",
                "time=+999999-01-01T00:00:00Z",
                "previous=x",
                "subject=x"
            })
    void aHeaderThatNoJournalCouldStoreIsRefused(String damage) {
        ConsumerRecord<byte[], byte[]> record = received(Wire.write(EVENT));
        String[] header = damage.split("=", 2);
        record.headers().add("ce_" + header[0], header[1].getBytes(UTF_8));

        assertThatThrownBy(() -> Wire.readEvent(record)).isInstanceOf(RuntimeException.class);
    }
}
