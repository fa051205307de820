package echoes.stack;

import echoes.tools.ToolFailure;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.UnknownHostException;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;

/** Hands out free ports, each once. */
final class Ports {
    static final String LOOPBACK = "127.0.0.1";

    // These lie below the ephemeral ports, one of which an outgoing connection could take while its owner restarts.
    private static final int FIRST = 20_000;
    private static final int LAST = 32_000;

    private final Set<Integer> taken = new HashSet<>();

    int any() {
        for (int attempt = 0; attempt < 1000; attempt++) {
            int port = ThreadLocalRandom.current().nextInt(FIRST, LAST);
            if (taken.add(port) && isFree(port)) {
                return port;
            }
        }
        throw new ToolFailure("found no free port from " + FIRST + " to " + LAST);
    }

    /** Checks that the gateway can listen where it was asked to. Port 0 stands for any. */
    InetSocketAddress claim(String host, int wanted) {
        int port = wanted == 0 ? any() : wanted;
        taken.add(port);
        try {
            InetSocketAddress address = new InetSocketAddress(InetAddress.getByName(host), port);
            bind(address);
            return address;
        } catch (UnknownHostException unknown) {
            throw new ToolFailure("--host " + host + " is not a known address", unknown);
        } catch (IOException refused) {
            String reason = String.valueOf(refused.getMessage());
            throw new ToolFailure(
                    reason.contains("in use")
                            ? "port " + port + " is in use; stop what is using it, or choose another with --port"
                            : "cannot listen on " + host + " port " + port + ": " + reason,
                    refused);
        }
    }

    static InetSocketAddress loopback(int port) {
        return new InetSocketAddress(InetAddress.ofLiteral(LOOPBACK), port);
    }

    static boolean accepts(InetSocketAddress address) {
        try (Socket socket = new Socket()) {
            socket.connect(address, 1000);
            return true;
        } catch (IOException refused) {
            return false;
        }
    }

    private static boolean isFree(int port) {
        try {
            bind(loopback(port));
            return true;
        } catch (IOException inUse) {
            return false;
        }
    }

    private static void bind(InetSocketAddress address) throws IOException {
        try (ServerSocket socket = new ServerSocket()) {
            socket.bind(address);
        }
    }
}
