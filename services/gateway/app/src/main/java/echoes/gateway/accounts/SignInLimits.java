package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.gateway.http.ClientAddress;
import echoes.gateway.http.Problem;
import echoes.gateway.http.RateLimit;
import echoes.settings.Settings;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;

/** Limits the rates of new guests, sign-ins and password guesses. An address gets enough for a whole classroom. */
@Singleton
final class SignInLimits {
    private final RateLimit<String> guests;
    private final RateLimit<String> signIns;
    private final RateLimit<String> guesses;
    private final RateLimit<String> guessesFromAnywhere;

    SignInLimits(Settings settings) {
        guests = new RateLimit<>(settings, "new guests", 1, 200);
        signIns = new RateLimit<>(settings, "sign-ups and sign-ins", 1, 200);
        guesses = new RateLimit<>(settings, "tries at that name", 0.05, 10);
        guessesFromAnywhere = new RateLimit<>(settings, "tries at that name", 0.5, 60);
    }

    void newGuest(HttpServerRequest request) {
        TokenTransport.refuseOtherOrigins(request);
        guests.take(ClientAddress.of(request));
    }

    void signIn(HttpServerRequest request) {
        TokenTransport.refuseOtherOrigins(request);
        returnFromProvider(request);
    }

    /** The browser comes from the OIDC provider, so its origin is not checked. */
    void returnFromProvider(HttpServerRequest request) {
        signIns.take(ClientAddress.of(request));
    }

    /** Counts a guess at a name. One address reaches its limit long before the name does, so it cannot lock the owner out. */
    void guess(HttpServerRequest request, String nameKey) {
        signIn(request);
        guesses.take(ClientAddress.of(request) + " " + nameKey);
        guessesFromAnywhere.take(nameKey);
    }

    /** A token alone must not be enough to take over or delete an account, nor to guess its password freely. */
    void requirePassword(HttpServerRequest request, PlayerId player, String password, String hash) {
        guess(request, player.toString());
        if (!PasswordHasher.matches(password, hash)) {
            throw wrongPassword();
        }
    }

    static Problem wrongPassword() {
        return new Problem(403, "wrong_credentials", "That is not this account's password.");
    }
}
