package echoes.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.contracts.Services;
import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.PreviousSeqs;
import echoes.eventsourcing.Secrets;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.load.ScriptedPlayer;
import echoes.load.VirtualUsers;
import echoes.operations.Installation;
import echoes.operations.ParkedRecords;
import echoes.stack.LocalStack;
import echoes.stack.StackFailure;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Records that cannot be read, and a run that cannot be decided. */
record Poison(ChaosStack rig, Players players) {
    private static final int UNKNOWN_VERSION = 99;

    /** On each topic, under the key of a run in play: garbage, no value, and a version from the future. */
    void garbage() throws SQLException, InterruptedException {
        Position at = rig.dice.pick(players.regulars).position();
        List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
        for (String topic : Topics.ALL) {
            ProducerRecord<byte[], byte[]> model =
                    topic.equals(Topics.COMMANDS) ? command(at, Services.PLAYER) : event(at);
            byte[] noise = Secrets.token().getBytes(UTF_8);
            records.add(new ProducerRecord<>(topic, model.key(), noise));
            records.add(new ProducerRecord<>(topic, null, model.key(), null, model.headers()));
            ProducerRecord<byte[], byte[]> newer = new ProducerRecord<>(
                    topic,
                    null,
                    model.key(),
                    model.value(),
                    List.of(model.headers().toArray()));
            newer.headers()
                    .add("ce_schemaversion", Integer.toString(UNKNOWN_VERSION).getBytes(UTF_8));
            records.add(newer);
        }
        send(records);
        for (String service : LocalStack.SERVICES) {
            rig.await(
                    service + " parked no garbage",
                    () -> rig.sql("select count(*) from " + service + ".parked where run_id is null") > 0);
        }
        players.awaitPlay();
        clearParked();
    }

    /** World's copy of one run names game data that does not exist, so its rules throw, until an operator mends it. */
    void throwingRule() throws SQLException, InterruptedException {
        ScriptedPlayer victim = players.another();
        victim.act();
        String run = "run_id = '" + victim.position().run() + "'";
        String rename =
                "update world.journal set body = convert_to(replace(convert_from(body, 'utf8'), '%s', '%s'), 'utf8') where seq = 1 and "
                        + run;
        String parked = "select count(*) from world.parked where topic = '%s' and " + run;
        rig.sql(rename.formatted("\"gamedata\":\"", "\"gamedata\":\"gone-"));
        // A command from the future makes world read its journal again.
        send(List.of(command(new Position(victim.position().run(), Integer.MAX_VALUE / 2), Services.WORLD)));
        rig.await("world's rules did not throw", () -> rig.sql(parked.formatted(Topics.COMMANDS)) > 0);
        try (VirtualUsers _ = new VirtualUsers(List.of(victim), ScriptedPlayer::act)) {
            try {
                rig.await("world parked no turn", () -> rig.sql(parked.formatted(Topics.EVENTS)) > 0);
                players.awaitPlay();
                players.enrol(victim.again()).act();
            } finally {
                rig.sql(rename.formatted("\"gamedata\":\"gone-", "\"gamedata\":\""));
                clearParked();
            }
        }
    }

    /** As the runbook has an operator do it. */
    private void clearParked() throws SQLException, InterruptedException {
        try (Installation installation = rig.installation()) {
            ParkedRecords parked = new ParkedRecords(installation);
            rig.await("some records cannot be cleared", () -> {
                try {
                    parked.resend(parked.ids());
                    parked.discard(parked.ids());
                    return parked.count() == 0;
                } catch (StackFailure movedMeanwhile) {
                    return false;
                }
            });
        }
    }

    private static ProducerRecord<byte[], byte[]> command(Position at, String target) {
        return WireFormat.write(
                new CommandEnvelope(
                        UUID.randomUUID(), at.run(), at.seq(), target, Instant.now(), "", "{\"type\":\"wait\"}"),
                "gateway");
    }

    /** It claims a seq that the run is about to use. */
    private static ProducerRecord<byte[], byte[]> event(Position at) {
        return WireFormat.write(new EventEnvelope(
                at.run(),
                at.seq() + 8,
                Services.WORLD,
                "VolcanoErupted",
                1,
                1,
                Instant.now(),
                at.seq(),
                null,
                null,
                Services.DECIDING,
                PreviousSeqs.NONE.advance(Services.DECIDING, at.seq()),
                "",
                "{}".getBytes(UTF_8)));
    }

    private void send(List<ProducerRecord<byte[], byte[]>> records) {
        try (Producer<byte[], byte[]> producer = rig.kafka().producer()) {
            new KafkaLog(producer).send(records);
        }
    }
}
