package echoes.stack;

import java.sql.SQLException;

/** What a launcher does once its servers are up, and before any service starts. */
public interface Recovery {
    Recovery NONE = (_, _) -> {};

    /** @param kafkaMayLack whether Kafka stopped uncleanly or has lost its folder */
    void run(RunningStack stack, boolean kafkaMayLack) throws SQLException, InterruptedException;
}
