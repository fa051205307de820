package echoes.gateway.accounts;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import echoes.gateway.http.Problem;
import java.text.Normalizer;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;

/** Argon2id, with 19 MiB and two passes. */
final class PasswordHasher {
    private static final int FEWEST_CHARACTERS = 8;
    private static final Argon2Function ARGON = Argon2Function.getInstance(19 * 1024, 2, 1, 32, Argon2.ID);
    /** Hashing is costly by design, so a rush of sign-ins must not take the memory and cores that play needs. */
    private static final Semaphore AT_ONCE = new Semaphore(1, true);

    private static final int MOST_WAITING = 100;

    private PasswordHasher() {}

    /** @param field what the request calls this new password */
    static String hash(String field, String password) {
        if (password.codePointCount(0, password.length()) < FEWEST_CHARACTERS) {
            throw Problem.invalidField(field, FEWEST_CHARACTERS + " characters or more");
        }
        return oneAtATime(() ->
                Password.hash(normalize(password)).addRandomSalt(16).with(ARGON).getResult());
    }

    /** Callers need not hash anything for an unknown name: names are public, so a quick refusal gives nothing away. */
    static boolean matches(String password, String hash) {
        return oneAtATime(
                () -> Password.check(normalize(password), hash).with(Argon2Function.getInstanceFromHash(hash)));
    }

    /** Normalizes the password, since keyboards can encode the same accented letter in different ways. */
    private static String normalize(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }

    private static <T> T oneAtATime(Supplier<T> work) {
        if (AT_ONCE.getQueueLength() >= MOST_WAITING) {
            throw new Problem(503, "overloaded", "Too many people are signing in at once.", 2000);
        }
        AT_ONCE.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            AT_ONCE.release();
        }
    }
}
