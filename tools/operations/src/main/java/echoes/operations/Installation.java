package echoes.operations;

import echoes.contracts.Services;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.postgres.BundleTable;
import echoes.eventsourcing.postgres.MaintenanceTable;
import echoes.eventsourcing.postgres.MergedJournals;
import echoes.eventsourcing.postgres.OperatorsLock;
import echoes.eventsourcing.postgres.ParkedTables;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.projections.Projection;
import echoes.projections.ProjectionAdmin;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;

/** An operator's open session with a stack's PostgreSQL, and the way to its Kafka. */
public final class Installation implements AutoCloseable {
    final StackConnection stack;
    final SqlSession sql;
    final MergedJournals journals;
    final Cluster kafka;
    final ProgressListener progress;

    public Installation(StackConnection stack, ProgressListener progress) {
        this.stack = stack;
        this.sql = stack.connect();
        this.journals = StackConnection.journals(sql);
        this.kafka = stack.kafka();
        this.progress = progress;
    }

    BundleTable bundles() {
        return new BundleTable(sql, Services.PLAYER);
    }

    MaintenanceTable maintenance() {
        return new MaintenanceTable(sql, StackConnection.SERVICES);
    }

    ParkedTables parked() {
        return new ParkedTables(sql, StackConnection.SERVICES);
    }

    ProjectionAdmin projections() {
        return new ProjectionAdmin(sql, Projection.all());
    }

    /** Keeps out any other operation that changes the installation, until this one is closed. */
    void lock() {
        OperatorsLock.take(sql);
    }

    @Override
    public void close() {
        sql.close();
    }
}
