package echoes.gateway;

import echoes.harness.GameServer;
import echoes.stack.TestServers;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.ResourceArg;
import io.quarkus.vertx.http.HttpServer;
import jakarta.enterprise.inject.spi.CDI;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;
import javax.sql.DataSource;

/** The one gateway that all of this module's {@code @QuarkusTest} classes share, on real servers and {@link InProcessDeciders}. */
@QuarkusTestResource(value = TestServers.class, initArgs = @ResourceArg(name = "service", value = "gateway"))
public final class TestGateway implements GameServer {
    public static final TestGateway GATEWAY = new TestGateway();

    private TestGateway() {}

    @Override
    public String url() {
        return "http://127.0.0.1:"
                + CDI.current().select(HttpServer.class).get().getPort();
    }

    /** Runs a statement in the gateway's schema, and returns the first value that it gives. */
    public Optional<String> sql(String statement) {
        try (Connection connection =
                        CDI.current().select(DataSource.class).get().getConnection();
                Statement sql = connection.createStatement()) {
            ResultSet rows = sql.execute(statement) ? sql.getResultSet() : null;
            return rows != null && rows.next() ? Optional.ofNullable(rows.getString(1)) : Optional.empty();
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }
}
