package echoes.stack;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Services;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Starts and stops the services' processes, a replica of each at a time. */
final class Replicas {
    /** The services ask for 6 seconds, which is the least that a broker allows by default. This stack's allows less. */
    private static final Map<String, String> QUICK_TAKEOVER =
            Map.of("MP_MESSAGING_INCOMING_INPUTS_SESSION_TIMEOUT_MS", "4000");

    private final Distribution installation;
    private final StackOptions options;
    private final ProcessGroup processGroup;
    private final Ports ports;
    private final InetSocketAddress front;
    private int count;

    Replicas(
            Distribution installation,
            StackOptions options,
            ProcessGroup processGroup,
            Ports ports,
            InetSocketAddress front) {
        this.installation = installation;
        this.options = options;
        this.processGroup = processGroup;
        this.ports = ports;
        this.front = front;
    }

    void scaleTo(int wanted) throws IOException {
        while (count < wanted) {
            start(++count);
        }
        while (count > wanted) {
            processGroup.stopReplica(count--);
        }
    }

    private void start(int replica) throws IOException {
        if (options.replicas() == 1) {
            processGroup.start(ProcessGroup.Tier.GATEWAY, service(LocalStack.GATEWAY, replica, front, Map.of()));
        } else {
            int port = ports.any();
            processGroup.start(
                    ProcessGroup.Tier.GATEWAY,
                    service(LocalStack.GATEWAY, replica, Ports.loopback(port), LoadBalancer.GATEWAY_ENVIRONMENT));
            processGroup.balance(front, replica, port);
        }
        for (String name : Services.DECIDING) {
            processGroup.start(
                    ProcessGroup.Tier.DECIDERS, service(name, replica, Ports.loopback(ports.any()), Map.of()));
        }
    }

    private Program service(String name, int replica, InetSocketAddress address, Map<String, String> own)
            throws IOException {
        RunningStack stack = processGroup.record();
        Map<String, String> environment = new HashMap<>(QUICK_TAKEOVER);
        environment.put("ECHOES_PUBLIC_URL", stack.url().toString());
        environment.putAll(options.environment());
        environment.putAll(
                new DatabaseAddress(stack.postgres(), new DatabasePasswords(options.data())).environment(name));
        environment.putAll(own);
        environment.put("KAFKA_BOOTSTRAP_SERVERS", stack.kafka());
        environment.put("QUARKUS_HTTP_HOST", address.getAddress().getHostAddress());
        environment.put("QUARKUS_HTTP_PORT", Integer.toString(address.getPort()));
        DevMode dev = installation.dev();
        boolean fromSources = dev != null && dev.service().equals(name);
        return new Program(
                name,
                replica,
                address,
                fromSources ? requireNonNull(dev).command() : Jvm.service(installation, name),
                environment,
                "TERM",
                Duration.ofSeconds(30),
                fromSources ? null : ClassArchive.of(installation, name));
    }
}
