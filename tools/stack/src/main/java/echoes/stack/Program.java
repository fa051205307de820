package echoes.stack;

import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One process of a stack: how to start it and how to stop it.
 *
 * @param replica counts from 1 among the processes of one name
 * @param grace how long it has after {@code stopSignal} before it is killed
 * @param classes set for a Java program
 */
record Program(
        String name,
        int replica,
        InetSocketAddress address,
        List<String> command,
        Map<String, String> environment,
        String stopSignal,
        Duration grace,
        @Nullable ClassArchive classes) {

    /** The command with the flags for its class archive, which change once the archive has been written. */
    List<String> commandLine() {
        List<String> line = new ArrayList<>(command);
        if (classes != null) {
            line.addAll(1, classes.flags(replica == 1));
        }
        return line;
    }

    String label() {
        return label(name, replica);
    }

    static String label(String name, int replica) {
        return replica == 1 ? name : name + "-" + replica;
    }
}
