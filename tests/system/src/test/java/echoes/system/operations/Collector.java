package echoes.system.operations;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.stack.LocalStack;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.HexFormat;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Takes OTLP on loopback. It reads the protobuf no further than to find ids and names in it. */
final class Collector implements AutoCloseable {
    private final com.sun.net.httpserver.HttpServer server;
    private final Queue<String> exports = new ConcurrentLinkedQueue<>();

    Collector() throws IOException {
        server =
                com.sun.net.httpserver.HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/v1/traces", exchange -> {
            try (exchange) {
                exports.add(HexFormat.of().formatHex(exchange.getRequestBody().readAllBytes()));
                exchange.sendResponseHeaders(200, -1);
            }
        });
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** The services that have sent a span of this trace. */
    List<String> servicesIn(String traceId) {
        return LocalStack.SERVICES.stream()
                .filter(service -> exports.stream()
                        .anyMatch(export -> export.contains(traceId)
                                && export.matches(".*" + hex("service.name") + ".{8}" + hex(service) + ".*")))
                .toList();
    }

    private static String hex(String text) {
        return HexFormat.of().formatHex(text.getBytes(UTF_8));
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
