package echoes.stack;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;

/** Asks the services how they are. */
public final class Health {
    private static final int TIMEOUT_MILLIS = 3000;
    private static final int NO_ANSWER = 0;

    private Health() {}

    public static boolean playable(RunningStack stack) {
        return statusOf(stack.url().resolve("/api/status")) == HttpURLConnection.HTTP_OK;
    }

    public static boolean ready(RunningStack stack, RunningStack.Member service) {
        return probe(stack, service, "ready") == HttpURLConnection.HTTP_OK;
    }

    /** Whether the service itself says that only a new process can help. Silence may be no more than a busy machine. */
    static boolean dead(RunningStack stack, RunningStack.Member service) {
        return probe(stack, service, "live") == HttpURLConnection.HTTP_UNAVAILABLE;
    }

    private static int probe(RunningStack stack, RunningStack.Member service, String kind) {
        URI base = service.port() == stack.url().getPort()
                ? stack.url()
                : URI.create("http://" + Ports.LOOPBACK + ":" + service.port());
        return statusOf(base.resolve("/q/health/" + kind));
    }

    private static int statusOf(URI uri) {
        try {
            HttpURLConnection request = (HttpURLConnection) uri.toURL().openConnection(Proxy.NO_PROXY);
            request.setConnectTimeout(TIMEOUT_MILLIS);
            request.setReadTimeout(TIMEOUT_MILLIS);
            try {
                return request.getResponseCode();
            } finally {
                request.disconnect();
            }
        } catch (IOException unreachable) {
            return NO_ANSWER;
        }
    }
}
