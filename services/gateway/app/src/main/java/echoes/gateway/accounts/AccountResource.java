package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.gateway.http.Problem;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/account")
@RunOnVirtualThread
@Authenticated
public class AccountResource {
    /** @param password needed if the account has one */
    public record Deletion(@Nullable String password) {}

    private final Accounts accounts;
    private final Profiles profiles;
    private final TokenTransport transport;
    private final SignInLimits signInLimits;

    AccountResource(Accounts accounts, Profiles profiles, TokenTransport transport, SignInLimits signInLimits) {
        this.accounts = accounts;
        this.profiles = profiles;
        this.transport = transport;
        this.signInLimits = signInLimits;
    }

    @POST
    @Path("delete")
    @Operation(summary = "Delete the account and every personal field, for good")
    @APIResponse(responseCode = "204", description = "Deleted")
    public void delete(
            @Context PlayerId player,
            @Context HttpServerRequest request,
            @RequestBody(required = false) Deletion body) {
        profiles.passwordHashOf(player).ifPresent(hash -> {
            if (body.password() == null) {
                throw Problem.invalidField("password", "given");
            }
            signInLimits.requirePassword(request, player, body.password(), hash);
        });
        accounts.delete(player);
        transport.clearCookie(request);
    }
}
