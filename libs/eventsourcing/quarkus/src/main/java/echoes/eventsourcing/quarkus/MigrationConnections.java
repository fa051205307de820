package echoes.eventsourcing.quarkus;

import io.quarkus.flyway.FlywayConfigurationCustomizer;
import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.Config;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.postgresql.ds.PGSimpleDataSource;

/** A migration takes as long as its table is large, so Flyway goes without the pool and its time limits. */
@Singleton
final class MigrationConnections implements FlywayConfigurationCustomizer {
    private static final int FOR_EVER = -1;

    private final Config config;

    MigrationConnections(Config config) {
        this.config = config;
    }

    @Override
    public void customize(FluentConfiguration flyway) {
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setUrl(config.getValue("quarkus.datasource.jdbc.url", String.class));
        config.getOptionalValue("quarkus.datasource.username", String.class).ifPresent(source::setUser);
        config.getOptionalValue("quarkus.datasource.password", String.class).ifPresent(source::setPassword);
        source.setSocketTimeout(0);
        source.setLoginTimeout(10);
        source.setTcpKeepAlive(true);
        // The launcher looks for this name, and so can an operator.
        source.setApplicationName("migration");
        // The other replicas wait for the one that migrates.
        flyway.dataSource(source).lockRetryCount(FOR_EVER);
    }
}
