package echoes.gateway.accounts;

import echoes.admin.Secrets;
import echoes.eventsourcing.Unavailable;
import echoes.gateway.accounts.OidcProvider.Failure;
import echoes.gateway.http.Problem;
import echoes.settings.Settings;
import io.micrometer.core.instrument.MeterRegistry;
import io.quarkus.security.identity.SecurityIdentity;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.Response;
import java.net.URI;
import java.time.Duration;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Signing in through an operator's OIDC provider. A browser is sent to these; they are not for scripts. */
@Path("/api/auth/oidc")
@RunOnVirtualThread
@PermitAll
public class OidcResource {
    private static final Logger LOG = Logger.getLogger(OidcResource.class);
    private static final String PATH = "/api/auth/oidc";
    private static final String COOKIE = "echoes_oidc";
    private static final Duration TIME_TO_SIGN_IN = Duration.ofMinutes(15);
    private static final Pattern PENDING = Pattern.compile("([\\w-]{43})\\.([\\w-]*)");

    private final Settings settings;
    private final Identities identities;
    private final Tokens tokens;
    private final TokenTransport transport;
    private final SignInLimits signInLimits;
    private final MeterRegistry metrics;

    OidcResource(
            Settings settings,
            Identities identities,
            Tokens tokens,
            TokenTransport transport,
            SignInLimits signInLimits,
            MeterRegistry metrics) {
        this.metrics = metrics;
        this.settings = settings;
        this.identities = identities;
        this.tokens = tokens;
        this.transport = transport;
        this.signInLimits = signInLimits;
    }

    @GET
    @Operation(summary = "Go to the provider to sign in")
    @APIResponse(responseCode = "303", description = "To the provider, or back to the game with ?sign_in=failed")
    public Response leaveForProvider(@Context HttpServerRequest request, @Context SecurityIdentity identity) {
        return withProvider(provider -> leave(request, identity, provider));
    }

    private Response leave(HttpServerRequest request, SecurityIdentity identity, OidcProvider provider) {
        signInLimits.signIn(request);
        String secret = Secrets.token();
        // Browsers do not send the SameSite=Strict token cookie on the way back, so this one carries the guest's token.
        String guest =
                identity.isAnonymous() ? "" : TokenTransport.tokenOf(request).orElseThrow();
        setPendingCookie(request, secret + "." + guest, TIME_TO_SIGN_IN);
        return Response.seeOther(provider.authorizationUri(secret)).build();
    }

    @GET
    @Path("callback")
    @Operation(summary = "Where the provider sends the browser back to")
    @APIResponse(responseCode = "303", description = "To the game: signed in, or with ?sign_in=failed")
    public Response returnFromProvider(
            @Context HttpServerRequest request,
            @QueryParam("code") @Nullable String code,
            @QueryParam("state") @Nullable String state) {
        return withProvider(provider -> finishSignIn(request, provider, code, state));
    }

    private Response finishSignIn(
            HttpServerRequest request, OidcProvider provider, @Nullable String code, @Nullable String state) {
        Cookie cookie = request.getCookie(COOKIE);
        Matcher pending = PENDING.matcher(cookie == null ? "" : cookie.getValue());
        setPendingCookie(request, "", Duration.ZERO);
        signInLimits.returnFromProvider(request);
        if (!pending.matches() || !OidcProvider.stateOf(pending.group(1)).equals(state)) {
            throw new Failure(
                    "wrong_state",
                    "The browser took too long, or did not begin this sign-in at " + settings.requirePublicUrl());
        }
        if (code == null || code.isBlank()) {
            throw new Failure("no_code", "The provider said: " + request.getParam("error", "nothing"));
        }
        String subject = provider.subject(code, pending.group(1));
        transport.signIn(request, identities.accountOf(subject, tokens.holderOf(pending.group(2))));
        return toTheGame("/");
    }

    /** A browser would show a problem document as it is, so every failure leads back to the game. */
    private Response withProvider(Function<OidcProvider, Response> step) {
        OidcProvider provider = provider();
        try {
            return step.apply(provider);
        } catch (Problem | Unavailable refused) {
            return failed(new Failure("gateway", String.valueOf(refused.getMessage())));
        } catch (Failure failure) {
            return failed(failure);
        }
    }

    private Response failed(Failure failure) {
        metrics.counter("echoes.oidc.failures", "reason", failure.reason).increment();
        // The message may quote the request, so control characters are replaced, or they could forge a log line.
        LOG.warnf(
                "An OIDC sign-in failed (%s): %.300s",
                failure.reason, String.valueOf(failure.getMessage()).replaceAll("\\P{Print}", "?"));
        return toTheGame("/?sign_in=failed");
    }

    private static Response toTheGame(String location) {
        return Response.status(Response.Status.SEE_OTHER)
                .header("Location", location)
                .build();
    }

    private OidcProvider provider() {
        if (settings.oidc().isEmpty()) {
            throw new Problem(
                    404, "no_provider", "This game has no OIDC provider. Sign in with a name and a password.");
        }
        return new OidcProvider(settings.oidc().get(), URI.create(settings.requirePublicUrl() + PATH + "/callback"));
    }

    private void setPendingCookie(HttpServerRequest request, String value, Duration life) {
        request.response()
                .addCookie(transport.cookie(COOKIE, value, life).setPath(PATH).setSameSite(CookieSameSite.LAX));
    }
}
