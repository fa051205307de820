package echoes.eventsourcing.quarkus;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Topics;
import echoes.eventsourcing.kafka.WireFormat;
import echoes.stack.TestServers;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.ResourceArg;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.RemoveMembersFromConsumerGroupOptions;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The way of a record from Kafka to the service's rules, and from there to a committed offset or the parked table. */
@QuarkusTest
@QuarkusTestResource(value = TestServers.class, initArgs = @ResourceArg(name = "service", value = "world"))
class InputChannelTest {
    private final RunId unlucky = new RunId(UUID.randomUUID());
    private final RunId bystander = new RunId(UUID.randomUUID());

    @Inject
    RecordingHandler handler;

    @Inject
    ServiceDatabase database;

    @Inject
    DataSource dataSource;

    @Inject
    KafkaLog log;

    @Inject
    Admin admin;

    private ConsumerGroups groups;

    @BeforeEach
    void awaitJoined() {
        groups = new ConsumerGroups(admin);
        await().until(() -> RestAssured.get("/q/health/ready").statusCode() == 200);
    }

    private void command(RunId... runs) {
        log.send(Stream.of(runs)
                .map(run -> new CommandEnvelope(UUID.randomUUID(), run, 1, "world", Instant.now(), "", "{}"))
                .map(command -> WireFormat.write(command, "gateway"))
                .toList());
    }

    private void sql(String sql) {
        database.run(sql, PreparedStatement::execute);
    }

    private List<String> texts(String query) {
        return database.run(query, statement -> {
            List<String> texts = new ArrayList<>();
            try (ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    texts.add(rows.getString(1));
                }
            }
            return texts;
        });
    }

    private boolean handled(RunId run) {
        return !texts("select 1 from handled where run_id = '" + run + "'").isEmpty();
    }

    private List<String> reasonsParked(RunId run) {
        return texts("select reason from parked where run_id = '" + run + "'");
    }

    private void awaitCommitted() {
        await().until(() -> groups.lag("world") == 0);
    }

    @Test
    void aBatchThatIsHeldUpIsNotCommittedAndCostsTheReplicaItsPartitionsUntilItEnds() throws Exception {
        command(bystander);
        await().until(() -> handled(bystander));
        awaitCommitted();
        Map<TopicPartition, Long> before = groups.committed("world");

        try (Connection other = dataSource.getConnection();
                Statement lock = other.createStatement()) {
            lock.execute("begin; lock table handled");
            command(unlucky);
            await().until(() -> groups.members("world").isEmpty());
            assertThat(groups.committed("world")).isEqualTo(before);
            lock.execute("commit");
        }

        await().until(() -> handled(unlucky) && groups.members("world").size() == 1);
        awaitCommitted();
    }

    @Test
    void anOutageIsWaitedOutAndParksNothing() {
        sql("alter table handled rename to away");
        try {
            command(unlucky);
            await().until(() ->
                    RestAssured.get("/q/metrics").asString().matches("(?s).*echoes_outage_retries_total\\S+ [2-9].*"));
            assertThat(groups.lag("world")).isEqualTo(1);
            RestAssured.get("/q/health/live").then().statusCode(200);
        } finally {
            sql("alter table away rename to handled");
        }

        awaitCommitted();
        assertThat(handled(unlucky)).isTrue();
        assertThat(reasonsParked(unlucky)).isEmpty();
    }

    @Test
    void aRunThatPostgresRejectsIsParkedAloneAndCanBeSentAgain() {
        sql("alter table handled add constraint forbidden check (run_id <> '" + unlucky + "')");
        command(unlucky, bystander);
        awaitCommitted();

        assertThat(handled(bystander)).isTrue();
        assertThat(reasonsParked(unlucky)).singleElement().asString().contains("PostgreSQL rejected", "forbidden");

        sql("alter table handled drop constraint forbidden");
        sql("update parked set resend = true where run_id = '" + unlucky + "'");
        await().until(() -> handled(unlucky) && reasonsParked(unlucky).isEmpty());
    }

    @Test
    void whatTheRulesCannotDecideIsParkedAndTriedAgainAfterARebalance() throws Exception {
        handler.broken.add(unlucky);
        command(unlucky, bystander);
        awaitCommitted();

        assertThat(handled(bystander)).isTrue();
        assertThat(reasonsParked(unlucky)).singleElement().asString().contains("a rule is broken");

        handler.broken.clear();
        admin.removeMembersFromConsumerGroup(Topics.groupOf("world"), new RemoveMembersFromConsumerGroupOptions())
                .all()
                .get();
        await().until(() -> handled(unlucky) && reasonsParked(unlucky).isEmpty());
    }

    @Test
    void anUnreadableRecordIsParkedWithExactlyItsBytesAndHeaders() {
        byte[] key = "garbage".getBytes(UTF_8);
        ProducerRecord<byte[], byte[]> noise = new ProducerRecord<>(Topics.COMMANDS, key, new byte[] {0, -1});
        noise.headers().add("ce_specversion", "1.0".getBytes(UTF_8)).add("ce_time", "never".getBytes(UTF_8));
        log.send(List.of(noise, new ProducerRecord<>(Topics.EVENTS, key, null)));
        awaitCommitted();

        assertThat(
                        texts(
                                "select concat(encode(value, 'hex'), ' with ', cardinality(header_names)) from parked where key = 'garbage'"))
                .containsExactlyInAnyOrder("00ff with 2", " with 0");
        RestAssured.get("/q/health/live").then().statusCode(200);
    }
}
