package echoes.eventsourcing.quarkus;

/** A pool of PostgreSQL connections. The readiness check pings every pool, since one pool's connections can be dead while another's work. */
public interface ConnectionPool {
    /** Throws {@link echoes.eventsourcing.Unavailable} unless a statement is answered. */
    void ping();
}
