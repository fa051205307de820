package echoes.tools;

import echoes.contracts.Services;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.postgres.MergedJournals;
import echoes.eventsourcing.postgres.SessionPool;
import echoes.eventsourcing.postgres.Sql;
import echoes.eventsourcing.postgres.SqlSession;
import java.sql.Connection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a tool reaches the Kafka and the PostgreSQL of a running stack, local or remote.
 *
 * @param database opens a connection that reaches every service's schema; null for someone who may read only Kafka
 */
public record StackConnection(Cluster kafka, @Nullable Callable<Connection> database) {
    /** Each has a schema and a consumer group of its own name. */
    public static final List<String> SERVICES = Stream.concat(
                    Stream.of(MergedJournals.HISTORY), Services.DECIDING.stream())
            .toList();

    public SqlSession connect() {
        if (database == null) {
            throw new ToolFailure("this needs the stack's database too; add --postgres");
        }
        try {
            return new SqlSession(database.call());
        } catch (Exception failure) {
            throw new Unavailable("cannot connect to PostgreSQL: " + failure.getMessage(), failure);
        }
    }

    /** Connections for reading one run after another, on any number of threads. */
    public SessionPool pool() {
        return new SessionPool(1, () -> {
            SqlSession session = connect();
            // In a large store PostgreSQL overestimates a run's rows, and would start worker processes for each run.
            session.update("set max_parallel_workers_per_gather = 0");
            return session;
        });
    }

    public static MergedJournals journals(Sql sql) {
        return new MergedJournals(sql, Services.DECIDING);
    }

    /** The last seq of each run that the database holds, and that Kafka should hold by now. */
    public Map<RunId, Integer> heads() {
        try (SqlSession sql = connect()) {
            return journals(sql).publishedHeads(Set.of());
        }
    }
}
