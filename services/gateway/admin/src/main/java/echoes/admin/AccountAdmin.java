package echoes.admin;

import echoes.eventsourcing.postgres.Sql;
import java.time.Duration;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * An operator's side of {@code echoes admin}. Only the gateway changes accounts, so this leaves each request in a table of
 * the gateway's and waits for a replica to carry it out. The right to write to that table is the operator's whole authority.
 * Kafka would not do, since every service may write to the topics that the gateway reads.
 */
public record AccountAdmin(Sql sql) {
    public enum Operation {
        LIST,
        GRANT,
        REVOKE,
        ISSUE_TOKEN,
        END_TOKENS
    }

    public record IssuedToken(String playerId, String token) {}

    /** The message is one line for the operator. */
    public static final class Failure extends RuntimeException {
        public Failure(String message) {
            super(message);
        }
    }

    private record Reply(boolean taken, @Nullable String answer, boolean refused) {}

    private static final Duration TIMEOUT = Duration.ofSeconds(20);
    private static final String SUBMIT = """
            insert into gateway.admin_request (id, operation, who, role, label, token_hash, expires_at)
            values (?, ?, ?, ?, ?, ?, now() + make_interval(secs => ?))""";

    /** Returns a JSON array of the players who have a role or an issued token. */
    public String list() throws InterruptedException {
        return ask(Operation.LIST, null, null, null, null);
    }

    /** Here and in the methods below, {@code who} is a player's name or id. */
    public void grant(String who, String role) throws InterruptedException {
        ask(Operation.GRANT, who, role, null, null);
    }

    public void revoke(String who, String role) throws InterruptedException {
        ask(Operation.REVOKE, who, role, null, null);
    }

    /** Makes a new account if no player is named. The token is made here, so that only its hash reaches the database. */
    public IssuedToken issueToken(@Nullable String who, @Nullable String role, String label)
            throws InterruptedException {
        String token = Secrets.token();
        return new IssuedToken(ask(Operation.ISSUE_TOKEN, who, role, label, Secrets.hash(token)), token);
    }

    public void endTokens(String who, String label) throws InterruptedException {
        ask(Operation.END_TOKENS, who, null, label, null);
    }

    private String ask(
            Operation operation,
            @Nullable String who,
            @Nullable String role,
            @Nullable String label,
            @Nullable String tokenHash)
            throws InterruptedException {
        UUID id = UUID.randomUUID();
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        sql.update(SUBMIT, id, operation.name(), who, role, label, tokenHash, TIMEOUT.toSeconds());
        while (System.nanoTime() - deadline < 0
                && sql.number("select count(*) from gateway.admin_request where id = ? and answer is null", id) > 0) {
            Thread.sleep(50);
        }
        Reply reply = sql
                .list(
                        row -> new Reply(row.getBoolean(1), row.getString(2), row.getBoolean(3)),
                        "delete from gateway.admin_request where id = ? returning taken, answer, refused",
                        id)
                .stream()
                .findAny()
                .orElse(new Reply(true, null, false));
        if (reply.answer == null) {
            throw new Failure(
                    reply.taken
                            ? "a gateway took the request but did not answer; see echoes admin list for what it did"
                            : "no gateway took the request within " + TIMEOUT.toSeconds()
                                    + " s, so nothing was changed");
        }
        if (reply.refused) {
            throw new Failure(reply.answer);
        }
        return reply.answer;
    }
}
