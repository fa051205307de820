package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.gateway.http.Problem;
import echoes.settings.Settings;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;

/** Reads and sets tokens, which scripts send in the {@code Authorization} header and browsers in a cookie. */
@Singleton
public final class TokenTransport {
    private static final String COOKIE = "echoes_token";
    private static final String BEARER = "Bearer ";

    private final Tokens tokens;
    private final boolean https;

    TokenTransport(Tokens tokens, Settings settings) {
        this.tokens = tokens;
        this.https = settings.requirePublicUrl().getScheme().equals("https");
    }

    /** Returns the request's token. Throws if it is in a cookie that a page from another origin has sent. */
    public static Optional<String> tokenOf(HttpServerRequest request) {
        String authorization = request.getHeader("Authorization");
        if (authorization != null && authorization.regionMatches(true, 0, BEARER, 0, BEARER.length())) {
            return Optional.of(authorization.substring(BEARER.length()).strip());
        }
        Optional<String> cookie = Optional.ofNullable(request.getCookie(COOKIE)).map(Cookie::getValue);
        cookie.ifPresent(_ -> refuseOtherOrigins(request));
        return cookie;
    }

    /** SameSite counts other ports and subdomains as the same site, so the browser's own headers are checked too. */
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

    /** Makes a new token, and sets it as the browser's cookie. */
    Tokens.SignedIn signIn(HttpServerRequest request, PlayerId player) {
        Tokens.SignedIn signedIn = tokens.issue(player);
        setCookie(request, signedIn.token(), Tokens.LAPSES_AFTER);
        return signedIn;
    }

    /** Makes a signed-in caller's cookie last as long as its token, from this visit on. */
    void renewCookie(HttpServerRequest request) {
        if (request.getHeader("Authorization") == null) {
            tokenOf(request).ifPresent(token -> setCookie(request, token, Tokens.LAPSES_AFTER));
        }
    }

    void clearCookie(HttpServerRequest request) {
        setCookie(request, "", Duration.ZERO);
    }

    Cookie cookie(String name, String value, Duration life) {
        return Cookie.cookie(name, value).setHttpOnly(true).setSecure(https).setMaxAge(life.toSeconds());
    }

    private void setCookie(HttpServerRequest request, String token, Duration life) {
        request.response().addCookie(cookie(COOKIE, token, life).setPath("/api").setSameSite(CookieSameSite.STRICT));
    }
}
