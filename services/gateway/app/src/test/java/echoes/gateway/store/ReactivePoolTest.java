package echoes.gateway.store;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.reactive.pg.client.PgPoolCreator;
import io.vertx.core.Vertx;
import io.vertx.pgclient.PgConnectOptions;
import io.vertx.sqlclient.ClosedConnectionException;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.PoolOptions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ReactivePoolTest {
    private record Input(Vertx vertx, PoolOptions poolOptions, List<PgConnectOptions> pgConnectOptionsList)
            implements PgPoolCreator.Input {}

    /** PostgreSQL's AuthenticationOk, ParameterStatus and ReadyForQuery. */
    private static final byte[] WELCOME =
            "R\0\0\0\10\0\0\0\0S\0\0\0\31client_encoding\0UTF8\0Z\0\0\0\5I".getBytes(ISO_8859_1);

    /** It then neither answers nor closes. */
    private static Socket welcome(ServerSocket server) throws IOException {
        Socket backend = server.accept();
        var _ = backend.getInputStream().read();
        backend.getOutputStream().write(WELCOME);
        return backend;
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void aSilentConnectionIsCutAndAnotherTakesItsPlace() throws IOException {
        Vertx vertx = Vertx.vertx();
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            PgConnectOptions address = new PgConnectOptions()
                    .setHost(server.getInetAddress().getHostAddress())
                    .setPort(server.getLocalPort());
            Pool pool = new ReactivePool(Duration.ofSeconds(3))
                    .create(new Input(vertx, new PoolOptions().setMaxSize(1), List.of(address)));

            CompletableFuture<?> first = ask(pool);
            try (Socket _ = welcome(server)) {
                assertThatThrownBy(first::join).hasCauseInstanceOf(ClosedConnectionException.class);

                // A caller that comes at that very moment may still be handed the closed one.
                vertx.setPeriodic(0, 50, _ -> pool.query("select 1").execute());
                welcome(server).close();
            }
        } finally {
            vertx.close();
        }
    }

    private static CompletableFuture<?> ask(Pool pool) {
        return pool.query("select 1").execute().toCompletionStage().toCompletableFuture();
    }
}
