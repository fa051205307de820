package echoes.eventsourcing;

/** PostgreSQL or Kafka has refused these particular data. Unlike after {@link Unavailable}, trying again cannot help. */
public final class Rejected extends RuntimeException {
    public Rejected(String server, Throwable cause) {
        super(server + " rejected the data: " + cause.getMessage(), cause);
    }
}
