package echoes.gateway.database;

import io.netty.handler.timeout.IdleStateEvent;
import io.quarkus.reactive.pg.client.PgPoolCreator;
import io.vertx.core.Future;
import io.vertx.core.net.impl.NetSocketInternal;
import io.vertx.pgclient.PgBuilder;
import io.vertx.pgclient.PgConnectOptions;
import io.vertx.pgclient.spi.PgDriver;
import io.vertx.sqlclient.Pool;
import io.vertx.sqlclient.SqlConnectOptions;
import io.vertx.sqlclient.SqlConnection;
import io.vertx.sqlclient.impl.SocketConnectionBase;
import io.vertx.sqlclient.impl.SqlConnectionInternal;
import io.vertx.sqlclient.impl.Utils;
import io.vertx.sqlclient.spi.ConnectionFactory;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/**
 * The pool under {@link Database}, with time limits for which Quarkus has no settings. A server that dies with its node
 * closes nothing, and TCP alone would keep its connections for a quarter of an hour.
 */
@Singleton
final class ReactivePool implements PgPoolCreator {
    private final int silentMillis;

    @Inject
    ReactivePool() {
        this(Duration.ofSeconds(20));
    }

    ReactivePool(Duration longestSilence) {
        this.silentMillis = (int) longestSilence.toMillis();
    }

    @Override
    @SuppressWarnings("deprecation") // What replaces connectionProvider cannot limit a login.
    public Pool create(Input input) {
        int timeout = (int) Database.TIMEOUT.toMillis();
        List<PgConnectOptions> servers = input.pgConnectOptionsList();
        for (PgConnectOptions server : servers) {
            server.setIdleTimeout(silentMillis).setIdleTimeoutUnit(TimeUnit.MILLISECONDS);
            server.setConnectTimeout(timeout);
            // Work that nobody waits for any more must not keep its connection.
            server.addProperty("lock_timeout", Integer.toString(timeout));
            // A frozen replica must not keep its locks from the one that takes over.
            server.addProperty("idle_in_transaction_session_timeout", Integer.toString(timeout));
        }
        Supplier<Future<SqlConnectOptions>> nextServer = Utils.roundRobinSupplier(List.copyOf(servers));
        ConnectionFactory logins = PgDriver.INSTANCE.createConnectionFactory(input.vertx(), nextServer);
        return PgBuilder.pool()
                .using(input.vertx())
                .with(input.poolOptions()
                        // The pool closes unused connections sooner, so the socket's timeout hits only those that await
                        // an answer.
                        .setIdleTimeout(silentMillis * 3 / 4)
                        .setIdleTimeoutUnit(TimeUnit.MILLISECONDS)
                        .setConnectionTimeout(timeout)
                        .setConnectionTimeoutUnit(TimeUnit.MILLISECONDS))
                .connectingTo(nextServer)
                .withConnectHandler(ReactivePool::closeWhenSilent)
                .build()
                // Without this timeout, a login that is never answered would keep its place in the pool for ever.
                .connectionProvider(context -> logins.connect(context).timeout(silentMillis, TimeUnit.MILLISECONDS));
    }

    /**
     * Closes the socket when it times out. The driver itself only sends a Terminate message and waits for the server to
     * close the socket, which a dead server never does. No public API closes it, so this uses Vert.x internals.
     */
    private static void closeWhenSilent(SqlConnection connection) {
        NetSocketInternal socket = ((SocketConnectionBase)
                        ((SqlConnectionInternal) connection).unwrap().unwrap())
                .socket();
        socket.eventHandler(event -> {
            if (event instanceof IdleStateEvent) {
                // Closing at the front of the pipeline bypasses the driver's handlers.
                var _ = socket.channelHandlerContext().pipeline().firstContext().close();
            }
        });
        // In a connect handler, close() hands the connection to the pool.
        connection.close();
    }
}
