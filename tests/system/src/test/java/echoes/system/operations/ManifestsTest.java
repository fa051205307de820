package echoes.system.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.MapperConfig;
import com.fasterxml.jackson.databind.introspect.Annotated;
import com.fasterxml.jackson.databind.introspect.JacksonAnnotationIntrospector;
import com.fasterxml.jackson.databind.json.JsonMapper;
import echoes.stack.LocalStack;
import echoes.stack.Roles;
import io.fabric8.kubernetes.client.utils.KubernetesSerialization;
import io.strimzi.api.kafka.model.kafka.Kafka;
import io.strimzi.api.kafka.model.nodepool.KafkaNodePool;
import io.strimzi.api.kafka.model.user.KafkaUser;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ManifestsTest {
    private static final Map<String, Class<?>> STRIMZI =
            Map.of("Kafka", Kafka.class, "KafkaNodePool", KafkaNodePool.class, "KafkaUser", KafkaUser.class);

    /** The models gather fields that they do not know, and so would let a misspelling through. */
    private static final ObjectMapper STRICT = JsonMapper.builder()
            .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
            .annotationIntrospector(new JacksonAnnotationIntrospector() {
                @Override
                public Boolean hasAnySetter(Annotated member) {
                    return false;
                }

                @Override
                public JsonIgnoreProperties.Value findPropertyIgnoralByName(MapperConfig<?> config, Annotated type) {
                    return JsonIgnoreProperties.Value.empty();
                }
            })
            .build();

    private static void parse(JsonNode resource) throws IOException {
        String version = resource.get("apiVersion").asText();
        String kind = resource.get("kind").asText();
        Class<?> model = version.equals("kafka.strimzi.io/v1")
                ? STRIMZI.get(kind)
                : new KubernetesSerialization().getRegisteredKubernetesResource(version, kind);
        assertThat(model).as("the model of %s %s", version, kind).isNotNull();
        STRICT.treeToValue(resource, model);
    }

    @ParameterizedTest
    @ValueSource(strings = {"trial", "production"})
    void everyResourceFitsItsModel(String name) throws IOException {
        for (JsonNode resource : Overlay.named(name).resources()) {
            // CloudNativePG publishes no Java model.
            if (!resource.get("apiVersion").asText().endsWith(".cnpg.io/v1")) {
                parse(resource);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "Deployment, gateway, /spec/template/spec/containers/0/readinessProbe",
        "Kafka, kafka, /spec/kafka/listeners/0"
    })
    void aMisspeltFieldWouldNotFit(String kind, String name, String place) {
        JsonNode resource = Overlay.named("production").one(kind, name);
        resource.withObject(place).put("prot", 1);

        assertThatThrownBy(() -> parse(resource)).hasMessageContaining("prot");
    }

    @ParameterizedTest
    @ValueSource(strings = {"trial", "production"})
    void everyPodIsRestrictedAndBoundedAndNoSecretIsInGit(String name) {
        Overlay overlay = Overlay.named(name);

        assertThat(overlay.all("Secret")).isEmpty();
        assertThat(overlay.pods()).hasSizeGreaterThanOrEqualTo(7).allSatisfy(pod -> {
            assertThat(pod.at("/spec/enableServiceLinks").asText()).isEqualTo("false");
            assertThat(pod.at("/spec/securityContext/runAsNonRoot").asBoolean()).isTrue();
            assertThat(pod.at("/spec/securityContext/seccompProfile/type").asText())
                    .isEqualTo("RuntimeDefault");
            assertThat(pod.at("/spec/containers")).allSatisfy(container -> {
                assertThat(container
                                .at("/securityContext/allowPrivilegeEscalation")
                                .asText())
                        .isEqualTo("false");
                assertThat(container.at("/securityContext/capabilities/drop/0").asText())
                        .isEqualTo("ALL");
                assertThat(container.at("/resources/limits/memory").asText()).isNotEmpty();
                String image = container.get("image").asText();
                assertThat(image.contains(":") || overlay.images().contains(image))
                        .as("%s has a tag", image)
                        .isTrue();
            });
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"trial", "production"})
    void everySelectorFindsAPod(String name) {
        Overlay overlay = Overlay.named(name);
        List<JsonNode> selectors = Stream.of("Deployment", "StatefulSet", "Service", "PodDisruptionBudget")
                .flatMap(kind -> overlay.all(kind).stream())
                .map(resource -> resource.at("/spec/selector"))
                .map(selector -> selector.has("matchLabels") ? selector.get("matchLabels") : selector)
                .toList();

        assertThat(selectors)
                .isNotEmpty()
                .allSatisfy(selector -> assertThat(overlay.pods())
                        .anyMatch(pod -> pod.at("/metadata/labels").properties().containsAll(selector.properties())));
    }

    @Test
    void productionHasTheRolesAndSchemasThatPrepareMakesElsewhere() {
        Overlay production = Overlay.named("production");
        JsonNode roles = production.one("Cluster", "postgres").at("/spec/managed/roles");

        assertThat(roles).map(role -> role.get("name").asText()).isEqualTo(Roles.ALL);
        assertThat(roles.findValue("inRoles")).map(JsonNode::asText).isEqualTo(LocalStack.SERVICES);
        assertThat(production.one("Database", "echoes").at("/spec/schemas"))
                .allMatch(schema -> schema.get("name").equals(schema.get("owner")))
                .map(schema -> schema.get("name").asText())
                .isEqualTo(LocalStack.SERVICES);
    }
}
