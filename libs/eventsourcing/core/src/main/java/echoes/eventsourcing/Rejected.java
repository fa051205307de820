package echoes.eventsourcing;

/** The database or the log has refused these particular data, and would refuse them again. Unlike an outage, waiting is no cure. */
public final class Rejected extends RuntimeException {
    public Rejected(String server, Throwable cause) {
        super(server + " rejected the data: " + cause.getMessage(), cause);
    }
}
