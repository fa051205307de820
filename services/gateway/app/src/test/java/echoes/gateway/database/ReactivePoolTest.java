package echoes.gateway.database;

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
import java.util.concurrent.TimeoutException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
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

    private final Vertx vertx = Vertx.vertx();
    private ServerSocket server;
    private Pool pool;

    @BeforeEach
    void openAPoolOfOne() throws IOException {
        server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
        PgConnectOptions address = new PgConnectOptions()
                .setHost(server.getInetAddress().getHostAddress())
                .setPort(server.getLocalPort());
        pool = new ReactivePool(Duration.ofSeconds(2))
                .create(new Input(vertx, new PoolOptions().setMaxSize(1), List.of(address)));
    }

    @AfterEach
    void close() throws IOException {
        server.close();
        vertx.close();
    }

    @Test
    void aSilentConnectionIsCutAndAnotherTakesItsPlace() throws IOException {
        CompletableFuture<?> first = ask(pool);
        try (Socket _ = welcome(server)) {
            assertThatThrownBy(first::join).hasCauseInstanceOf(ClosedConnectionException.class);
            awaitAnotherConnection();
        }
    }

    @Test
    void aLoginThatIsNeverAnsweredGivesUpItsPlace() throws IOException {
        CompletableFuture<?> first = ask(pool);
        try (Socket _ = server.accept()) {
            assertThatThrownBy(first::join).hasCauseInstanceOf(TimeoutException.class);
            awaitAnotherConnection();
        }
    }

    private void awaitAnotherConnection() throws IOException {
        // A caller that comes at that very moment may still be handed the closed one.
        vertx.setPeriodic(0, 50, _ -> pool.query("select 1").execute());
        welcome(server).close();
    }

    private static CompletableFuture<?> ask(Pool pool) {
        return pool.query("select 1").execute().toCompletionStage().toCompletableFuture();
    }
}
