package echoes.system.operations;

import static io.restassured.RestAssured.given;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.Assumptions.assumingThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import echoes.eventsourcing.kafka.Cluster;
import echoes.stack.LocalStack;
import echoes.stack.Roles;
import echoes.stack.SecureServers;
import echoes.system.Cli;
import echoes.system.Drill;
import echoes.system.OwnStack;
import echoes.system.launcher.ScriptedRun;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;

/** Runs the package as each deployment would. They take turns on one pair of servers, and play one run between them. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@OwnStack
class DeploymentTest {
    private static final Overlay PRODUCTION = Overlay.named("production");
    private static final Overlay TRIAL = Overlay.named("trial");
    private static final Map<String, String> secrets = new HashMap<>();

    private static SecureServers servers;
    private static ScriptedRun voyage;

    @BeforeAll
    static void prepare() throws Exception {
        servers = new SecureServers(Unpacked.home(), Cli.scratch("servers"));
        for (String role :
                Stream.concat(Roles.ALL.stream(), Stream.of(Roles.SUPERUSER)).toList()) {
            secrets.put(role + "-database/password", servers.passwordOf(role));
        }
    }

    @AfterAll
    static void stop() throws IOException {
        servers.close();
    }

    @Test
    @Order(1)
    void productionStartsBeforeItsServersAndItsProbesTellAnOutageFromADeadConsumer() throws Exception {
        KafkaUsers users = new KafkaUsers(PRODUCTION);
        Map<String, String> all = new HashMap<>(secrets);
        all.putAll(users.secrets());
        try (Deployment pods = new Deployment(servers);
                Admin admin = Admin.create(
                        Cluster.at("127.0.0.1:" + servers.plainKafka).connection())) {
            serve(pods, PRODUCTION, all);
            awaitAll(pods, "startupProbe", 200);
            awaitAll(pods, "readinessProbe", 503);

            servers.start();
            users.create(admin);
            runJob(pods, TRIAL, TRIAL.one("Job", "prepare-database"), all);
            servers.restrictPostgres(PRODUCTION
                    .one("Cluster", "postgres")
                    .findValue("pg_hba")
                    .valueStream()
                    .map(JsonNode::asText)
                    .toList());
            assertThat(runJob(pods, PRODUCTION, PRODUCTION.one("Job", "prepare-topics"), all))
                    .contains("12 partitions");
            awaitAll(pods, "readinessProbe", 200);
            play(pods);
            assertThat(given().post(voyage.url() + "/api/auth/guest").header("Set-Cookie"))
                    .as("whatever a proxy says, or is trusted to say")
                    .containsIgnoringCase("secure");
            await().atMost(Cli.TIMEOUT)
                    .untilAsserted(() -> assertThat(given().get(voyage.url() + "/q/metrics")
                                    .asString()
                                    .lines()
                                    .filter(line -> line.startsWith("echoes_")))
                            .as("the ACLs allow every metric")
                            .isNotEmpty()
                            .noneMatch(line -> line.endsWith("NaN")));

            JsonNode operations = PRODUCTION.one("CronJob", "operations").deepCopy();
            assertThat(runJob(pods, PRODUCTION, operations, all)).contains("Nothing is parked");
            ArrayNode arguments = operations.findParent("args").withArrayProperty("args");
            arguments.set(0, "events");
            arguments
                    .insert(1, "import")
                    .insert(2, StoredDataTest.STORED.resolve("export.jsonl").toString());
            assertThat(runJob(pods, PRODUCTION, operations, all)).contains("3 runs");
            arguments.remove(0);
            arguments.remove(0);
            arguments.set(0, "verify");
            runJob(pods, PRODUCTION, operations, all);

            assumingThat(Drill.ENABLED, () -> {
                sitOutAnOutageOf("kafka", pods);
                sitOutAnOutageOf("postgres", pods);
                play(pods);

                users.revoke(admin, "combat-kafka");
                pods.awaitStatus("combat", pathOf("combat", "livenessProbe"), 503);
            });
        } finally {
            servers.restrictPostgres(List.of());
        }
    }

    @Test
    @Order(2)
    @Drill
    void theTrialOverlayPlays() throws IOException {
        try (Deployment pods = new Deployment(servers)) {
            serve(pods, TRIAL, secrets);
            runJob(pods, TRIAL, TRIAL.one("Job", "prepare-topics"), secrets);
            awaitAll(pods, "readinessProbe", 200);
            play(pods);
        }
    }

    @Test
    @Order(3)
    void theComposeFileIsValid() throws IOException {
        assertThat(composeServices().fieldNames())
                .toIterable()
                .containsAll(LocalStack.SERVICES)
                .contains("prepare-database", "prepare-topics");
    }

    private static JsonNode composeServices() throws IOException {
        List<String> compose = Cli.find("docker-compose").isPresent()
                ? List.of("docker-compose")
                : List.of("env", "docker", "compose");
        assumeTrue(Cli.start(compose, Map.of(), "version").finish().status() == 0, "no Docker Compose");
        String config = Cli.start(
                        compose,
                        Map.of(
                                "DATABASE_PASSWORD",
                                servers.passwordOf(Roles.SUPERUSER),
                                "ECHOES_PUBLIC_URL",
                                "http://127.0.0.1:8080",
                                "OTEL_EXPORTER_OTLP_ENDPOINT",
                                ""),
                        "--file",
                        Cli.CHECKOUT.resolve("docker-compose.yml").toString(),
                        "--profile",
                        "monitoring",
                        "--profile",
                        "tools",
                        "config")
                .finish()
                .data();
        return new YAMLMapper().readTree(config).get("services");
    }

    @Test
    @Order(4)
    @Drill
    void theComposeFilePlays() throws IOException {
        JsonNode services = composeServices();

        try (Deployment containers = new Deployment(servers)) {
            for (String name : List.of("prepare-database", "prepare-topics")) {
                containers.runJob(
                        variablesOf(services.get(name)),
                        wordsOf(services.get(name).get("command")));
            }
            for (String name : LocalStack.SERVICES) {
                containers.serve(
                        services.get(name).at("/build/target").asText(), variablesOf(services.get(name)), 8080);
            }
            for (String name : LocalStack.SERVICES) {
                List<String> check = wordsOf(services.get(name).at("/healthcheck/test")).stream()
                        .skip(1)
                        .map(word -> word.replace("/8080", "/" + containers.portOf(name)))
                        .toList();
                await().atMost(Cli.TIMEOUT)
                        .pollInterval(Duration.ofMillis(500))
                        .until(() -> Cli.start(check, Map.of()).finish().status() == 0);
            }
            play(containers);
        }
    }

    private static void sitOutAnOutageOf(String server, Deployment pods) {
        List<Long> processes = Stream.concat(
                        Stream.of(servers.pidOf(server)),
                        ProcessHandle.of(servers.pidOf(server))
                                .orElseThrow()
                                .children()
                                .map(ProcessHandle::pid))
                .toList();
        Cli.signal("STOP", processes);
        try {
            awaitAll(pods, "readinessProbe", 503);
            LocalStack.SERVICES.forEach(name -> given().get(pods.urlOf(name) + pathOf(name, "livenessProbe"))
                    .then()
                    .statusCode(200));
        } finally {
            Cli.signal("CONT", processes);
        }
        awaitAll(pods, "readinessProbe", 200);
    }

    /** Waiting has no cooldown, which these deployments leave on. */
    private static void play(Deployment deployment) {
        deployment.awaitStatus("gateway", "/api/status", 200);
        voyage = voyage == null
                ? ScriptedRun.begin(deployment.urlOf("gateway"))
                : voyage.at(deployment.urlOf("gateway"));
        int before = voyage.seq();
        voyage.request().body(Map.of("type", "wait")).post("/api/game/act");
        await().atMost(Cli.TIMEOUT).until(() -> voyage.seq() > before);
    }

    private static void serve(Deployment pods, Overlay overlay, Map<String, String> secrets) throws IOException {
        for (String name : LocalStack.SERVICES) {
            JsonNode container = containerOf(overlay.one("Deployment", name));
            assertThat(container.findValues("httpGet"))
                    .allMatch(probe -> probe.get("port").equals(container.at("/ports/0/name")));
            pods.serve(
                    container.get("image").asText().replace("echoes/", ""),
                    overlay.environmentOf(container, secrets),
                    container.at("/ports/0/containerPort").asInt());
        }
    }

    private static String runJob(Deployment pods, Overlay overlay, JsonNode job, Map<String, String> secrets)
            throws IOException {
        return pods.runJob(
                overlay.environmentOf(containerOf(job), secrets),
                wordsOf(containerOf(job).get("args")));
    }

    private static void awaitAll(Deployment pods, String probe, int status) {
        LocalStack.SERVICES.forEach(name -> pods.awaitStatus(name, pathOf(name, probe), status));
    }

    private static String pathOf(String service, String probe) {
        return containerOf(PRODUCTION.one("Deployment", service))
                .get(probe)
                .at("/httpGet/path")
                .asText();
    }

    private static JsonNode containerOf(JsonNode workload) {
        return workload.findValue("containers").get(0);
    }

    private static List<String> wordsOf(JsonNode array) {
        return array.valueStream().map(JsonNode::asText).toList();
    }

    private static Map<String, String> variablesOf(JsonNode service) {
        return service.path("environment")
                .propertyStream()
                .collect(
                        toMap(Map.Entry::getKey, variable -> variable.getValue().asText()));
    }
}
