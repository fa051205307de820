package echoes.system.operations;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import echoes.system.Cli;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A Kustomize overlay's resources. The overlays only list resources and generate ConfigMaps, with no patch, so reading
 * them needs no Kustomize.
 */
record Overlay(List<JsonNode> resources, Map<String, Map<String, String>> configMaps, List<String> images) {
    private record Kustomization(
            String apiVersion,
            String kind,
            String namespace,
            List<String> resources,
            List<Generator> configMapGenerator,
            List<Image> images) {}

    private record Generator(String name, List<String> literals) {}

    private record Image(String name, String newName, String newTag) {}

    private static final YAMLMapper YAML = YAMLMapper.builder()
            .enable(com.fasterxml.jackson.core.StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    static Overlay named(String name) {
        Overlay overlay = new Overlay(new ArrayList<>(), new HashMap<>(), new ArrayList<>());
        try {
            overlay.add(Cli.CHECKOUT.resolve("deploy/k8s").resolve(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return overlay;
    }

    List<JsonNode> all(String kind) {
        return resources.stream()
                .filter(resource -> resource.get("kind").asText().equals(kind))
                .toList();
    }

    JsonNode one(String kind, String name) {
        return all(kind).stream()
                .filter(resource -> resource.at("/metadata/name").asText().equals(name))
                .findFirst()
                .orElseThrow();
    }

    List<JsonNode> pods() {
        return Stream.of("Deployment", "StatefulSet", "Job", "CronJob")
                .flatMap(kind -> all(kind).stream())
                .map(workload -> workload.findValue("template"))
                .toList();
    }

    /** What a container's environment is, given the values of the Secrets as {@code name/key}. */
    Map<String, String> environmentOf(JsonNode container, Map<String, String> secrets) {
        Map<String, String> environment = new HashMap<>();
        container
                .path("envFrom")
                .forEach(from -> environment.putAll(
                        configMaps.get(from.at("/configMapRef/name").asText())));
        for (JsonNode variable : container.path("env")) {
            JsonNode secret = variable.at("/valueFrom/secretKeyRef");
            String value = secret.isMissingNode()
                    ? variable.get("value").asText()
                    : secrets.get(secret.get("name").asText() + "/"
                            + secret.get("key").asText());
            if (value == null) {
                assertThat(secret.path("optional").asBoolean())
                        .as("%s exists", secret)
                        .isTrue();
            } else {
                environment.put(variable.get("name").asText(), value);
            }
        }
        return environment;
    }

    private void add(Path folder) throws IOException {
        Kustomization kustomization =
                YAML.readValue(folder.resolve("kustomization.yaml").toFile(), Kustomization.class);
        for (String resource : kustomization.resources) {
            Path path = folder.resolve(resource);
            if (Files.isDirectory(path)) {
                add(path);
            } else {
                resources.addAll(YAML.readerFor(JsonNode.class)
                        .<JsonNode>readValues(path.toFile())
                        .readAll());
            }
        }
        for (Generator generator : kustomization.configMapGenerator) {
            configMaps.put(
                    generator.name,
                    generator.literals.stream()
                            .map(literal -> literal.split("=", 2))
                            .collect(toMap(pair -> pair[0], pair -> pair[1])));
        }
        if (kustomization.images != null) {
            kustomization.images.forEach(image -> images.add(image.name));
        }
    }
}
