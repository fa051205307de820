package echoes.gateway.account;

import echoes.contracts.PlayerId;
import echoes.contracts.Settings;
import echoes.eventsourcing.RunId;
import echoes.gateway.http.RateLimit;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.time.Duration;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

@Path("/api/auth")
@RunOnVirtualThread
public class AuthResource {
    private static final Duration COOKIE_LIFE = Duration.ofDays(400);

    private final Accounts accounts;
    private final Doorkeeper doorkeeper;
    private final RateLimit<String> signUps;

    AuthResource(Accounts accounts, Doorkeeper doorkeeper, Settings settings) {
        this.doorkeeper = doorkeeper;
        this.accounts = accounts;
        // Roomy enough for a classroom behind one address.
        this.signUps = new RateLimit<>(settings, "new guests", 1, 200);
    }

    /** The browser cannot read its own cookie, so it asks. */
    public record Session(boolean signedIn, @Nullable String currentRun) {}

    @GET
    @Path("session")
    @Operation(summary = "Whether the caller is signed in, and their current run; 200 either way")
    public Session session(@Context HttpServerRequest request) {
        Optional<PlayerId> player = doorkeeper.recognise(request);
        return new Session(
                player.isPresent(),
                player.flatMap(accounts::currentRun).map(RunId::toString).orElse(null));
    }

    @POST
    @Path("guest")
    @ResponseStatus(201)
    @Operation(summary = "Make a guest, and sign in as them")
    @APIResponse(
            responseCode = "201",
            description = "The token is also set as an HttpOnly cookie",
            content = @Content(schema = @Schema(implementation = Accounts.Guest.class)))
    public Accounts.Guest guest(@Context HttpServerRequest request) {
        Doorkeeper.refuseOtherOrigins(request);
        signUps.take(request.remoteAddress().host());
        Accounts.Guest guest = accounts.createGuest();
        request.response()
                .addCookie(Cookie.cookie(Doorkeeper.COOKIE, guest.token())
                        .setPath("/api")
                        .setHttpOnly(true)
                        .setSameSite(CookieSameSite.STRICT)
                        .setSecure("https".equals(request.scheme()))
                        .setMaxAge(COOKIE_LIFE.toSeconds()));
        return guest;
    }
}
