package echoes.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.Json;
import echoes.system.Cli;
import echoes.system.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A target of the Dockerfile, played out in a folder: its COPY, ENV and ENTRYPOINT lines, with the package as the build. */
record Image(Path root, Map<String, String> environment, List<String> entrypoint) {
    static Image of(String target) throws IOException {
        Image image = new Image(Cli.scratch("image"), new HashMap<>(), new ArrayList<>());
        image.apply(target, Files.readString(Cli.CHECKOUT.resolve("Dockerfile")));
        return image;
    }

    /** Starts it with no variables but the image's and these, each rewritten to point at this machine. */
    Cli start(Map<String, String> variables, List<String> arguments, UnaryOperator<String> toLoopback) {
        Map<String, String> all = new HashMap<>(environment);
        all.putAll(variables);
        // These are the base image's.
        all.put("JAVA_HOME", System.getProperty("java.home"));
        all.put("PATH", System.getProperty("java.home") + "/bin:/usr/bin:/bin");
        List<String> command = new ArrayList<>(List.of("env", "-i"));
        TestStack.quick(all).forEach((name, value) -> command.add(toLoopback.apply(name + "=" + value)));
        entrypoint.forEach(word -> command.add(word.startsWith("/") ? root + word : word));
        arguments.forEach(word -> command.add(
                toLoopback.apply(word.startsWith("$(") ? all.get(word.substring(2, word.length() - 1)) : word)));
        return Cli.start(command, Map.of());
    }

    private void apply(String target, String dockerfile) throws IOException {
        Matcher stage = Pattern.compile("(?ms)^FROM (\\S+) AS " + target + "$(.*?)(?=^FROM|\\z)")
                .matcher(dockerfile);
        assertThat(stage.find()).as("the Dockerfile has the target %s", target).isTrue();
        if (!stage.group(1).contains(":")) {
            apply(stage.group(1), dockerfile);
        }
        for (String line : stage.group(2).lines().toList()) {
            List<String> words = List.of(line.split("[ =]", -1));
            switch (words.getFirst()) {
                case "ENV" -> environment.put(words.get(1), words.get(2));
                case "ENTRYPOINT" ->
                    entrypoint.addAll(
                            List.of(Json.MAPPER.readValue(line.substring(line.indexOf('[')), String[].class)));
                case "COPY" -> {
                    for (String source : words.subList(3, words.size() - 1)) {
                        copy(Unpacked.home().resolve(source.replace("/package/", "")), Path.of(root + words.getLast()));
                    }
                }
                default -> {}
            }
        }
    }

    /** As COPY does: a file goes into the folder, and a folder's contents do. */
    private static void copy(Path source, Path folder) throws IOException {
        Path base = Files.isDirectory(source) ? source : source.getParent();
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                Path copy = folder.resolve(base.relativize(file));
                Files.createDirectories(copy.getParent());
                Files.createLink(copy, file);
            }
        }
    }
}
