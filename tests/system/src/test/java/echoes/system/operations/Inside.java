package echoes.system.operations;

import static io.restassured.RestAssured.given;
import static java.util.stream.Collectors.toMap;

import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.TopicScan;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.stack.Roles;
import echoes.stack.RunningStack;
import echoes.stack.RunningStack.Member;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RecordsToDelete;
import org.apache.kafka.clients.admin.TopicDescription;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;

/** Looks into, and tampers with, the servers of the stack on a folder. */
record Inside(Path data) {
    RunningStack stack() {
        return RunningStack.in(data);
    }

    Cluster kafka() {
        return Cluster.at(stack().kafka());
    }

    /** The first column as text, or nothing for a statement that is not a query. */
    List<String> sql(String sql) throws SQLException, IOException {
        try (Connection connection = stack().connect(Roles.OPERATIONS);
                Statement statement = connection.createStatement()) {
            List<String> values = new ArrayList<>();
            if (statement.execute(sql)) {
                ResultSet rows = statement.getResultSet();
                while (rows.next()) {
                    values.add(rows.getString(1));
                }
            }
            return values;
        }
    }

    void send(ProducerRecord<byte[], byte[]> record) {
        try (Producer<byte[], byte[]> producer = kafka().producer()) {
            new KafkaLog(producer).send(List.of(record));
        }
    }

    List<EventEnvelope> onTopic(String run) {
        List<EventEnvelope> events = new ArrayList<>();
        TopicScan.read(kafka(), Topics.EVENTS, record -> {
            if (WireFormat.keyOf(record).equals(run)) {
                events.add(WireFormat.readEvent(record));
            }
        });
        return events;
    }

    TopicDescription eventTopic() throws ExecutionException, InterruptedException {
        try (Admin admin = kafka().admin()) {
            return admin.describeTopics(List.of(Topics.EVENTS))
                    .allTopicNames()
                    .get()
                    .get(Topics.EVENTS);
        }
    }

    /** Empties the event topic, and leaves it in place. */
    void loseEvents() throws ExecutionException, InterruptedException {
        try (Admin admin = kafka().admin()) {
            admin.deleteRecords(eventTopic().partitions().stream()
                            .collect(toMap(
                                    info -> new TopicPartition(Topics.EVENTS, info.partition()),
                                    _ -> RecordsToDelete.beforeOffset(-1))))
                    .all()
                    .get();
        }
    }

    String metrics(String service) {
        Member member = stack().services().stream()
                .filter(one -> one.name().equals(service))
                .findFirst()
                .orElseThrow();
        return given().get("http://127.0.0.1:" + member.port() + "/q/metrics").asString();
    }

    static ProducerRecord<byte[], byte[]> command(String run, int seq, String traceparent, String json) {
        return WireFormat.write(
                new CommandEnvelope(
                        UUID.randomUUID(), RunId.parse(run), seq, "player", Instant.now(), traceparent, json),
                "gateway");
    }

    /** The event under another run's id, and passing the turn as given. */
    static ProducerRecord<byte[], byte[]> copy(EventEnvelope event, UUID run, NextWriter next) {
        return WireFormat.write(new EventEnvelope(
                new RunId(run),
                event.seq(),
                event.source(),
                event.type(),
                event.schemaVersion(),
                event.rulesVersion(),
                event.time(),
                event.cause(),
                next,
                event.command(),
                event.foldedBy(),
                event.previous(),
                event.traceparent(),
                event.body()));
    }
}
