package echoes.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import echoes.contracts.Services;
import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.PreviousSeqs;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.eventsourcing.postgres.MergedJournals;
import echoes.eventsourcing.postgres.ParkedRecord;
import echoes.eventsourcing.postgres.ParkedTables;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.load.ScriptedPlayer;
import echoes.load.VirtualUsers;
import echoes.operations.Installation;
import echoes.operations.ParkedRecords;
import echoes.stack.LocalStack;
import echoes.tools.StackConnection;
import echoes.tools.ToolFailure;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;

/** Records that cannot be read, and a run that cannot be decided. */
record Poison(ChaosStack target, Players players) {
    private static final int UNKNOWN_VERSION = 99;

    /** On each topic, under the key of a run in play: garbage, no value, and a version from the future. */
    void garbage() throws InterruptedException {
        Position at = target.dice.pick(players.regulars).position();
        List<ProducerRecord<byte[], byte[]>> records = new ArrayList<>();
        for (String topic : Topics.ALL) {
            ProducerRecord<byte[], byte[]> model =
                    topic.equals(Topics.COMMANDS) ? command(at, Services.PLAYER) : event(at);
            byte[] noise = UUID.randomUUID().toString().getBytes(UTF_8);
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
            awaitParked(service + " parked no garbage", service, record -> record.runId() == null);
        }
        players.awaitPlay();
        clearParked();
    }

    /** World's copy of one run names game data that does not exist, so its rules throw, until an operator mends it. */
    void throwingRule() throws InterruptedException {
        ScriptedPlayer victim = players.another();
        victim.act();
        RunId run = victim.position().run();
        editWorldsCopy(run, "\"gamedata\":\"", "\"gamedata\":\"gone-");
        // A command from the future makes world read its journal again.
        send(List.of(command(new Position(run, Integer.MAX_VALUE / 2), Services.WORLD)));
        awaitParked("world's rules did not throw", Services.WORLD, of(run, Topics.COMMANDS));
        try (VirtualUsers _ = new VirtualUsers(List.of(victim), ScriptedPlayer::act)) {
            try {
                awaitParked("world parked no handover", Services.WORLD, of(run, Topics.EVENTS));
                players.awaitPlay();
                players.enrol(victim.again()).act();
            } finally {
                editWorldsCopy(run, "\"gamedata\":\"gone-", "\"gamedata\":\"");
                clearParked();
            }
        }
    }

    private void editWorldsCopy(RunId run, String from, String to) {
        try (SqlSession sql = target.superuser()) {
            MergedJournals journals = StackConnection.journals(sql);
            EventEnvelope first =
                    requireNonNull(journals.copies(run).get(Services.WORLD)).getFirst();
            journals.replaceBody(
                    Services.WORLD,
                    Position.of(first),
                    new String(first.body(), UTF_8).replace(from, to).getBytes(UTF_8));
        }
    }

    private static Predicate<ParkedRecord> of(RunId run, String topic) {
        return record -> run.value().equals(record.runId()) && record.topic().equals(topic);
    }

    private void awaitParked(String otherwise, String service, Predicate<ParkedRecord> wanted)
            throws InterruptedException {
        try (SqlSession sql = target.superuser()) {
            ParkedTables parked = new ParkedTables(sql, List.of(service));
            target.await(
                    otherwise,
                    () -> parked.oldest(ParkedRecords.MAX_LISTED).stream().anyMatch(wanted));
        }
    }

    /** As the runbook has an operator do it. */
    private void clearParked() throws InterruptedException {
        try (Installation installation = target.installation()) {
            ParkedRecords parked = new ParkedRecords(installation);
            target.await("some records cannot be cleared", () -> {
                try {
                    parked.resend(parked.ids());
                    parked.discard(parked.ids());
                    return parked.count() == 0;
                } catch (ToolFailure movedMeanwhile) {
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
        try (Producer<byte[], byte[]> producer = target.kafka().producer()) {
            new KafkaLog(producer).send(records);
        }
    }
}
