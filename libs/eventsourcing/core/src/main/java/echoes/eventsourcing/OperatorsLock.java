package echoes.eventsourcing;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Lets one operation at a time change an installation. */
public final class OperatorsLock {
    private static final long KEY = 0xEC40E5;

    private OperatorsLock() {}

    /** Held until the connection is closed. Throws {@link Unavailable} if another has it. */
    public static void take(Connection database) throws SQLException {
        try (Statement sql = database.createStatement();
                ResultSet taken = sql.executeQuery("select pg_try_advisory_lock(" + KEY + ")")) {
            if (!taken.next() || !taken.getBoolean(1)) {
                throw new Unavailable("another operation is changing this installation; wait for it to finish", null);
            }
        }
    }
}
