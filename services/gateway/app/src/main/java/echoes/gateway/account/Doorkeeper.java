package echoes.gateway.account;

import echoes.contracts.PlayerId;
import echoes.contracts.Settings;
import echoes.gateway.http.Problem;
import echoes.gateway.http.RateLimit;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.util.Optional;

/** Finds out who is calling, and counts the call against their rate limit. */
@Singleton
public final class Doorkeeper {
    static final String COOKIE = "echoes_token";

    private static final String BEARER = "Bearer ";

    private final Accounts accounts;
    private final RateLimit<PlayerId> requests;

    Doorkeeper(Accounts accounts, Settings settings) {
        this.accounts = accounts;
        this.requests = new RateLimit<>(settings, "requests", 50, 300);
    }

    public PlayerId admit(HttpServerRequest request) {
        return recognise(request)
                .orElseThrow(() -> token(request).isPresent()
                        ? new Problem(
                                401, "invalid_token", "That token is not known. Get one from POST /api/auth/guest.")
                        : new Problem(
                                401,
                                "missing_token",
                                "Send a token from POST /api/auth/guest as 'Authorization: Bearer <token>'."));
    }

    Optional<PlayerId> recognise(HttpServerRequest request) {
        Optional<PlayerId> player = token(request).flatMap(accounts::holderOf);
        player.ifPresent(requests::take);
        return player;
    }

    /** SameSite counts other ports and subdomains as the same site, so the browser's own word is checked too. */
    static void refuseOtherOrigins(HttpServerRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        if (site != null && !site.equals("same-origin") && !site.equals("none")) {
            throw new Problem(403, "cross_origin", "A page from another origin cannot act for a player.");
        }
    }

    private static Optional<String> token(HttpServerRequest request) {
        String authorization = request.getHeader("Authorization");
        if (authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return Optional.of(authorization.substring(BEARER.length()).strip());
        }
        Optional<String> cookie = Optional.ofNullable(request.getCookie(COOKIE)).map(Cookie::getValue);
        cookie.ifPresent(_ -> refuseOtherOrigins(request));
        return cookie;
    }
}
