package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.RunId;
import echoes.settings.Settings;
import io.quarkus.security.Authenticated;
import io.quarkus.security.identity.SecurityIdentity;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponseSchema;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

@Path("/api/auth")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class AuthResource {
    /**
     * The browser cannot read its own cookie, so it asks.
     *
     * @param provider whether an OIDC provider signs players in, in place of passwords
     * @param identified whether it has signed in this one
     */
    public record Session(
            boolean signedIn,
            @Nullable String currentRun,
            @Nullable String name,
            boolean provider,
            boolean identified) {}

    private final Accounts accounts;
    private final Profiles profiles;
    private final Identities identities;
    private final Tokens tokens;
    private final TokenTransport transport;
    private final SignInLimits signInLimits;
    private final Settings settings;

    AuthResource(
            Accounts accounts,
            Profiles profiles,
            Identities identities,
            Tokens tokens,
            TokenTransport transport,
            SignInLimits signInLimits,
            Settings settings) {
        this.accounts = accounts;
        this.profiles = profiles;
        this.identities = identities;
        this.tokens = tokens;
        this.transport = transport;
        this.signInLimits = signInLimits;
        this.settings = settings;
    }

    @GET
    @Path("session")
    @Operation(summary = "Whether the caller is signed in, as whom, and their current run; 200 either way")
    @PermitAll
    public Session session(@Context HttpServerRequest request, @Context SecurityIdentity identity) {
        Optional<PlayerId> player =
                identity.isAnonymous() ? Optional.empty() : Optional.of(TokenIdentityProvider.player(identity));
        player.ifPresent(_ -> transport.renewCookie(request));
        boolean provider = settings.oidc().isPresent();
        return new Session(
                player.isPresent(),
                player.flatMap(accounts::currentRun).map(RunId::toString).orElse(null),
                player.flatMap(profiles::nameOf).orElse(null),
                provider,
                provider && player.filter(identities::has).isPresent());
    }

    @POST
    @Path("guest")
    @ResponseStatus(201)
    @Operation(summary = "Make a guest, and sign in as them")
    @APIResponseSchema(
            value = Tokens.SignedIn.class,
            responseCode = "201",
            responseDescription = "The token is also set as an HttpOnly cookie")
    @PermitAll
    public Tokens.SignedIn guest(@Context HttpServerRequest request) {
        signInLimits.newGuest(request);
        return transport.signIn(request, accounts.create());
    }

    @POST
    @Path("logout")
    @Operation(summary = "End this token, on every replica. A guest's runs cannot be reached again.")
    @APIResponse(responseCode = "204", description = "Signed out")
    @Authenticated
    public void logout(@Context PlayerId player, @Context HttpServerRequest request) {
        tokens.end(player, TokenTransport.tokenOf(request).orElseThrow());
        transport.clearCookie(request);
    }
}
