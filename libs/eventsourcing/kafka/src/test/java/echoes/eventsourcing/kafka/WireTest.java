package echoes.eventsourcing.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.PreviousSeqs;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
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
    private static final CommandEnvelope ATTEMPT =
            new CommandEnvelope(new UUID(3, 4), RUN, 5, "combat", NOON, "trace", "{\"seed\":\"灰\"}");
    private static final EventEnvelope EVENT = new EventEnvelope(
            RUN,
            6,
            "player",
            "PlayerMoved",
            1,
            2,
            NOON,
            5,
            new NextWriter("world"),
            ATTEMPT.command(),
            List.of("world", "player"),
            PreviousSeqs.parse("player=5,world=1"),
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

        assertThat(WireFormat.readInput(received(WireFormat.write(EVENT))))
                .usingRecursiveComparison()
                .isEqualTo(EVENT);
        assertThat(WireFormat.readInput(received(WireFormat.write(ATTEMPT, "gateway"))))
                .isEqualTo(ATTEMPT);
        assertThat(WireFormat.readRefusal(received(WireFormat.write(ATTEMPT, refusal))))
                .contains(new WireFormat.RefusedAttempt(ATTEMPT.id(), refusal));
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
        assertThat(WireFormat.isFor(service, received(WireFormat.write(EVENT)))).isEqualTo(event);
        assertThat(WireFormat.isFor(service, received(WireFormat.write(ATTEMPT, "gateway"))))
                .isEqualTo(command);
    }

    @Test
    void aCopyThatIsJournaledIsReadAsAnyEventAndTakenByNoService() {
        ConsumerRecord<byte[], byte[]> copy = received(WireFormat.writeJournaled(EVENT));

        assertThat(WireFormat.readEvent(copy)).usingRecursiveComparison().isEqualTo(EVENT);
        assertThat(WireFormat.isFor("world", copy)).isFalse();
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
        ConsumerRecord<byte[], byte[]> record = received(WireFormat.write(EVENT));
        String[] header = damage.split("=", 2);
        record.headers().add("ce_" + header[0], header[1].getBytes(UTF_8));

        assertThatThrownBy(() -> WireFormat.readEvent(record)).isInstanceOf(RuntimeException.class);
    }
}
