package echoes.stack;

import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;

/** Asks the services how they are. */
final class Health {
    private static final int TIMEOUT_MILLIS = 3000;

    private Health() {}

    static boolean playable(RunningStack stack) {
        return answers(stack.url().resolve("/api/status"));
    }

    static boolean ready(RunningStack stack, RunningStack.Member service) {
        URI base = service.name().equals(LocalStack.GATEWAY)
                ? stack.url()
                : URI.create("http://" + Ports.LOOPBACK + ":" + service.port());
        return answers(base.resolve("/q/health/ready"));
    }

    private static boolean answers(URI uri) {
        try {
            HttpURLConnection request = (HttpURLConnection) uri.toURL().openConnection(Proxy.NO_PROXY);
            request.setConnectTimeout(TIMEOUT_MILLIS);
            request.setReadTimeout(TIMEOUT_MILLIS);
            try {
                return request.getResponseCode() == HttpURLConnection.HTTP_OK;
            } finally {
                request.disconnect();
            }
        } catch (IOException unreachable) {
            return false;
        }
    }
}
