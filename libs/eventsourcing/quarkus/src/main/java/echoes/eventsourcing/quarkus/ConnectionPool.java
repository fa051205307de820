package echoes.eventsourcing.quarkus;

/** A way to PostgreSQL. The probes ask every one, since one pool's connections can be dead while another's work. */
public interface ConnectionPool {
    /** Throws {@link echoes.eventsourcing.Unavailable} unless a statement is answered. */
    void ping();
}
