package echoes.stack;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Services;
import echoes.stack.ProcessGroup.Tier;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Starts and stops the services' processes, a replica of each at a time. */
final class Replicas {
    /** Shortens the consumers' session timeout from 6 seconds, a broker's default minimum, for a faster takeover. */
    private static final Map<String, String> QUICK_TAKEOVER =
            Map.of("MP_MESSAGING_INCOMING_INPUTS_SESSION_TIMEOUT_MS", "4000");

    private final Distribution distribution;
    private final StackOptions options;
    private final ProcessGroup group;
    private final Ports ports;
    private final InetSocketAddress publicAddress;
    private int count;

    Replicas(
            Distribution distribution,
            StackOptions options,
            ProcessGroup group,
            Ports ports,
            InetSocketAddress publicAddress) {
        this.distribution = distribution;
        this.options = options;
        this.group = group;
        this.ports = ports;
        this.publicAddress = publicAddress;
    }

    void scaleTo(int wanted) throws IOException {
        while (count < wanted) {
            start(++count);
        }
        while (count > wanted) {
            group.stopReplica(count--);
        }
    }

    private void start(int replica) throws IOException {
        if (options.replicas() == 1) {
            group.start(Tier.GATEWAY, service(LocalStack.GATEWAY, replica, publicAddress, Map.of()));
        } else {
            int port = ports.any();
            group.start(
                    Tier.GATEWAY,
                    service(LocalStack.GATEWAY, replica, Ports.loopback(port), LoadBalancer.GATEWAY_ENVIRONMENT));
            group.balance(publicAddress, replica, port);
        }
        for (String name : Services.DECIDING) {
            group.start(Tier.DECIDERS, service(name, replica, Ports.loopback(ports.any()), Map.of()));
        }
    }

    private Program service(String name, int replica, InetSocketAddress address, Map<String, String> own)
            throws IOException {
        RunningStack stack = group.record();
        Map<String, String> environment = new HashMap<>(QUICK_TAKEOVER);
        environment.put("ECHOES_PUBLIC_URL", stack.url().toString());
        environment.putAll(options.environment());
        environment.putAll(stack.database().environment(name));
        environment.putAll(own);
        environment.put("KAFKA_BOOTSTRAP_SERVERS", stack.kafka());
        environment.put("QUARKUS_HTTP_HOST", address.getAddress().getHostAddress());
        environment.put("QUARKUS_HTTP_PORT", Integer.toString(address.getPort()));
        DevMode dev = distribution.dev();
        boolean fromSources = dev != null && dev.service().equals(name);
        return new Program(
                name,
                replica,
                address,
                fromSources ? requireNonNull(dev).command() : Jvm.service(distribution, name),
                environment,
                "TERM",
                Duration.ofSeconds(30),
                fromSources ? null : ClassArchive.of(distribution, name));
    }
}
