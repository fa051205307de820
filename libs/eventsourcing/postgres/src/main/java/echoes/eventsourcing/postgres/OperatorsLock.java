package echoes.eventsourcing.postgres;

import echoes.eventsourcing.Unavailable;

/** Lets one operation at a time change an installation. */
public final class OperatorsLock {
    private static final long KEY = 0xEC40E5;

    private OperatorsLock() {}

    /** The lock is held until the session is closed. Throws {@link Unavailable} if another session has it. */
    public static void take(SqlSession session) {
        if (session.number("select pg_try_advisory_lock(?)::int", KEY) == 0) {
            throw new Unavailable("another operation is changing this installation; wait for it to finish", null);
        }
    }
}
