package echoes.stack;

import echoes.settings.Settings;
import echoes.tools.ToolFailure;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to run a stack.
 *
 * @param host the address that the gateway listens on; everything else stays on loopback
 * @param port the gateway's port, or 0 for any free one
 * @param replicas how many processes of each service to run
 * @param environment the services' whole environment, settings included
 * @param servers a Kafka and a PostgreSQL to use, or null to run the stack's own
 */
public record StackOptions(
        String host,
        int port,
        Path data,
        int replicas,
        Map<String, String> environment,
        @Nullable Servers servers) {

    /** Servers that someone else runs. {@code postgres} is host:port, and has a superuser named postgres. */
    public record Servers(String kafka, String postgres, String postgresPassword) {}

    public StackOptions {
        if (port < 0 || port > 65_535) {
            throw new ToolFailure("--port must be from 0 to 65535, not " + port);
        }
        requireReplicas(replicas);
        environment = new HashMap<>(environment);
        try {
            Settings settings = Settings.from(environment);
            // Without a proxy, players open the address that the stack prints.
            if (environment.containsKey("QUARKUS_HTTP_PROXY_TRUSTED_PROXIES")) {
                settings.requirePublicUrl();
            }
            if (settings.gamedata().isPresent()) {
                settings.bundle();
                // The services run in the data folder, where a relative path would mean something else.
                environment.put(
                        "ECHOES_GAMEDATA",
                        settings.gamedata().get().toAbsolutePath().toString());
            }
        } catch (IllegalArgumentException mistake) {
            throw new ToolFailure(String.valueOf(mistake.getMessage()), mistake);
        }
        environment = Map.copyOf(environment);
        data = data.toAbsolutePath().normalize();
    }

    static void requireReplicas(int replicas) {
        if (replicas < 1 || replicas > LocalStack.PARTITIONS) {
            throw new ToolFailure("--replicas must be from 1 to " + LocalStack.PARTITIONS
                    + ", the number of partitions, not " + replicas);
        }
    }

    /** A stack on a free loopback port, with exactly these settings whatever the environment has. */
    public static StackOptions isolated(Path data, Map<String, String> settings, @Nullable Servers servers) {
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.keySet().removeIf(Settings::isSetting);
        environment.putAll(settings);
        return new StackOptions(Ports.LOOPBACK, 0, data, 1, environment, servers);
    }
}
