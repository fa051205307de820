package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.contracts.Settings;
import echoes.gateway.http.ClientAddress;
import echoes.gateway.http.Problem;
import echoes.gateway.http.RateLimit;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Finds out who is calling, and counts the call against their rate limit. */
@Singleton
public final class Authenticator {
    private static final String COOKIE = "echoes_token";
    private static final String BEARER = "Bearer ";

    private final Accounts accounts;
    private final Tokens tokens;
    private final RateLimit<PlayerId> requests;
    private final RateLimit<String> lookUps;
    private final boolean https;

    Authenticator(Accounts accounts, Tokens tokens, Settings settings) {
        this.accounts = accounts;
        this.tokens = tokens;
        this.requests = new RateLimit<>(settings, "requests", 50, 300);
        this.lookUps = new RateLimit<>(settings, "unknown tokens", 100, 1000);
        this.https = settings.requirePublicUrl().getScheme().equals("https");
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

    /** For a request that stays open: whether its token still holds. */
    public BooleanSupplier stillSignedIn(HttpServerRequest request) {
        Optional<String> token = token(request);
        return () -> token.flatMap(tokens::holderOf).isPresent();
    }

    /** Roles are read each time, so that taking one away works at once. */
    public void admitOnly(HttpServerRequest request, String... roles) {
        PlayerId player = admit(request);
        if (Stream.of(roles).noneMatch(role -> accounts.hasRole(player, role))) {
            throw new Problem(403, "missing_role", "This needs the role " + String.join(" or ", roles) + ".");
        }
    }

    Optional<PlayerId> recognise(HttpServerRequest request) {
        Optional<String> token = token(request);
        if (token.isPresent() && !tokens.remembers(token.get())) {
            lookUps.take(ClientAddress.of(request));
        }
        Optional<PlayerId> player = token.flatMap(tokens::holderOf);
        player.ifPresent(requests::take);
        return player;
    }

    /** A new token, which a browser gets as its cookie. */
    Tokens.SignedIn signIn(HttpServerRequest request, PlayerId player) {
        Tokens.SignedIn signedIn = tokens.open(player);
        setCookie(request, signedIn.token(), Tokens.LAPSES_AFTER);
        return signedIn;
    }

    /** For a caller who is signed in. The cookie then lasts as long as its token, from this visit on. */
    void renewCookie(HttpServerRequest request) {
        if (request.getHeader("Authorization") == null) {
            token(request).ifPresent(token -> setCookie(request, token, Tokens.LAPSES_AFTER));
        }
    }

    void clearCookie(HttpServerRequest request) {
        setCookie(request, "", Duration.ZERO);
    }

    Cookie cookie(String name, String value, Duration life) {
        return Cookie.cookie(name, value).setHttpOnly(true).setSecure(https).setMaxAge(life.toSeconds());
    }

    /** SameSite counts other ports and subdomains as the same site, so the browser's own word is checked too. */
    static void refuseOtherOrigins(HttpServerRequest request) {
        String site = request.getHeader("Sec-Fetch-Site");
        String origin = request.getHeader("Origin");
        // Over plain HTTP to another machine, a browser sends Origin alone.
        boolean foreign = site == null
                ? origin != null && !origin.endsWith("://" + request.getHeader("Host"))
                : !site.equals("same-origin") && !site.equals("none");
        if (foreign) {
            throw new Problem(403, "cross_origin", "A page from another origin cannot act for a player.");
        }
    }

    static Optional<String> token(HttpServerRequest request) {
        String authorization = request.getHeader("Authorization");
        if (authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return Optional.of(authorization.substring(BEARER.length()).strip());
        }
        Optional<String> cookie = Optional.ofNullable(request.getCookie(COOKIE)).map(Cookie::getValue);
        cookie.ifPresent(_ -> refuseOtherOrigins(request));
        return cookie;
    }

    private void setCookie(HttpServerRequest request, String token, Duration life) {
        request.response().addCookie(cookie(COOKIE, token, life).setPath("/api").setSameSite(CookieSameSite.STRICT));
    }
}
