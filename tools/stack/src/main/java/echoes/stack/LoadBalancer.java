package echoes.stack;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.httpproxy.HttpProxy;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.Stream;

/**
 * Stands where a cluster has its ingress, when there are several gateways: it sends each request to one that is ready.
 */
final class LoadBalancer implements AutoCloseable {
    /** A gateway that is told to stop fails its readiness, and serves on until the balancer has surely seen that. */
    static final Map<String, String> GATEWAY_ENVIRONMENT = Map.of(
            "QUARKUS_SHUTDOWN_DELAY", "1500ms",
            "QUARKUS_HTTP_PROXY_PROXY_ADDRESS_FORWARDING", "true",
            "QUARKUS_HTTP_PROXY_TRUSTED_PROXIES", Ports.LOOPBACK,
            "QUARKUS_HTTP_PROXY_ALLOW_X_FORWARDED", "true");

    /**
     * A new gateway has no run in memory, so its share of requests rises over this time, and it loads runs gradually.
     */
    private static final Duration SLOW_START = Duration.ofSeconds(30);

    private static final long PROBE_MILLIS = 250;
    private static final int MAX_CONNECTIONS = 20_000;

    private final Vertx vertx = Vertx.vertx(new VertxOptions()
            .setEventLoopPoolSize(1)
            .setFileSystemOptions(new FileSystemOptions().setClassPathResolvingEnabled(false)));
    private final HttpClient client = vertx.createHttpClient(
            new HttpClientOptions(),
            new PoolOptions().setHttp1MaxSize(MAX_CONNECTIONS).setMaxWaitQueueSize(MAX_CONNECTIONS));
    private final Map<Integer, Integer> portsByReplica = new ConcurrentHashMap<>();
    private final Map<Integer, Long> readySinceNanos = new ConcurrentHashMap<>();
    private int rotation;

    void add(int replica, int port) {
        portsByReplica.put(replica, port);
        probe(port);
    }

    void remove(int replica) {
        portsByReplica.remove(replica);
    }

    void listen(InetSocketAddress address) {
        HttpProxy proxy = HttpProxy.reverseProxy(client).originRequestProvider((_, _) -> connect(candidates()));
        vertx.createHttpServer(
                        new HttpServerOptions().setHttp2ClearTextEnabled(false).setHandle100ContinueAutomatically(true))
                .requestHandler(request -> {
                    request.headers()
                            .set("X-Forwarded-For", request.remoteAddress().hostAddress())
                            .remove("Expect");
                    proxy.handle(request);
                })
                .listen(address.getPort(), address.getAddress().getHostAddress())
                .toCompletionStage()
                .toCompletableFuture()
                .join();
    }

    /** Lists the ready gateways in round-robin order, and then the rest, which can at least say what is wrong. */
    private List<Integer> candidates() {
        List<Integer> order = new ArrayList<>(portsByReplica.values());
        rotation = (rotation + 1) % order.size();
        Collections.rotate(order, rotation);
        return Stream.of(
                        order.stream().filter(this::passesSlowStart),
                        order.stream().filter(readySinceNanos::containsKey),
                        order.stream())
                .flatMap(ports -> ports)
                .distinct()
                .toList();
    }

    private boolean passesSlowStart(int port) {
        Long since = readySinceNanos.get(port);
        return since != null
                && ThreadLocalRandom.current().nextDouble()
                        < Math.pow((double) (System.nanoTime() - since) / SLOW_START.toNanos(), 2);
    }

    /** Nothing has been sent to a gateway that refuses the connection, so it is safe to try the next. */
    private Future<HttpClientRequest> connect(List<Integer> ports) {
        Future<HttpClientRequest> request =
                client.request(new RequestOptions().setHost(Ports.LOOPBACK).setPort(ports.getFirst()));
        return ports.size() == 1 ? request : request.recover(_ -> connect(ports.subList(1, ports.size())));
    }

    private void probe(int port) {
        client.request(new RequestOptions()
                        .setHost(Ports.LOOPBACK)
                        .setPort(port)
                        .setURI("/q/health/ready")
                        .setTimeout(3000))
                .compose(request ->
                        request.send().compose(response -> response.body().map(response.statusCode())))
                .onComplete(status -> {
                    if (status.succeeded() && status.result() == 200) {
                        readySinceNanos.putIfAbsent(port, System.nanoTime());
                    } else {
                        readySinceNanos.remove(port);
                    }
                    if (portsByReplica.containsValue(port)) {
                        vertx.setTimer(PROBE_MILLIS, _ -> probe(port));
                    }
                });
    }

    @Override
    public void close() {
        vertx.close().toCompletionStage().toCompletableFuture().join();
    }
}
