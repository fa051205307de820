package echoes.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.load.ScriptedPlayer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Streams that nobody reads, of players who play on. The gateway must cut them off rather than keep their outcomes. */
final class StalledReaders {
    private record Stalled(Socket socket, ScriptedPlayer player, long actionsBefore) {}

    /** More outcomes than the system's socket buffers and the gateway's own can hold together. */
    private static final int SURELY_FULL = 1500;

    private static final Duration DRAINED_WITHIN = Duration.ofSeconds(20);

    private final List<Stalled> stalled = new ArrayList<>();

    void open(int port, ScriptedPlayer player) throws IOException {
        Socket socket = new Socket();
        socket.setReceiveBufferSize(1024);
        socket.setSoTimeout(Math.toIntExact(DRAINED_WITHIN.toMillis()));
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        socket.getOutputStream()
                .write(
                        ("GET /api/game/stream HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nAuthorization: Bearer "
                                        + player.token() + "\r\n\r\n")
                                .getBytes(UTF_8));
        String status = new String(socket.getInputStream().readNBytes(12), UTF_8);
        ChaosStack.require(status.endsWith("200"), "a stream was answered " + status);
        stalled.add(new Stalled(socket, player, player.actions()));
    }

    /** Returns how many had fallen far enough behind, after checking that each of those has an end. */
    int cutOff() throws IOException {
        int ended = 0;
        for (Stalled each : stalled) {
            try (Socket socket = each.socket) {
                if (each.player.actions() - each.actionsBefore > SURELY_FULL) {
                    ChaosStack.require(ends(socket), "a stream that was not read is still being fed");
                    ended++;
                }
            }
        }
        return ended;
    }

    private static boolean ends(Socket socket) throws IOException {
        socket.setReceiveBufferSize(1 << 20);
        long deadline = System.nanoTime() + DRAINED_WITHIN.toNanos();
        try {
            while (socket.getInputStream().readNBytes(1024).length > 0) {
                if (System.nanoTime() - deadline > 0) {
                    return false;
                }
            }
            return true;
        } catch (SocketException reset) {
            return true;
        }
    }
}
