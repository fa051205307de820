package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.contracts.Settings;
import echoes.gateway.http.JsonBody;
import echoes.gateway.http.RateLimit;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import jakarta.ws.rs.core.StreamingOutput;
import java.io.InputStream;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.eclipse.microprofile.openapi.annotations.responses.APIResponse;
import org.jspecify.annotations.Nullable;

/** A player's own data. */
@Path("/api/account")
@RunOnVirtualThread
public class AccountResource {
    /** @param password needed if the account has one */
    public record Farewell(@Nullable String password) {}

    private final Accounts accounts;
    private final Profiles profiles;
    private final AccountExport accountExport;
    private final Authenticator authenticator;
    private final SignInLimits signInLimits;
    private final RateLimit<PlayerId> downloads;

    AccountResource(
            Accounts accounts,
            Profiles profiles,
            AccountExport accountExport,
            Authenticator authenticator,
            SignInLimits signInLimits,
            Settings settings) {
        this.accounts = accounts;
        this.profiles = profiles;
        this.accountExport = accountExport;
        this.authenticator = authenticator;
        this.signInLimits = signInLimits;
        this.downloads = new RateLimit<>(settings, "downloads", 0.02, 5);
    }

    @GET
    @Path("export")
    @Produces(MediaType.APPLICATION_JSON)
    @Operation(summary = "Download all that is kept about the player, with every action of every run")
    @APIResponse(responseCode = "200", description = "A JSON file")
    public Response download(@Context HttpServerRequest request) {
        PlayerId player = authenticator.admit(request);
        downloads.take(player);
        StreamingOutput file = out -> accountExport.write(player, out);
        return Response.ok(file)
                .header("Content-Disposition", "attachment; filename=\"echoes-of-the-ash.json\"")
                .build();
    }

    @POST
    @Path("delete")
    @Operation(summary = "Delete the account and every personal field, for good")
    @RequestBody(
            required = false,
            content =
                    @Content(mediaType = MediaType.APPLICATION_JSON, schema = @Schema(implementation = Farewell.class)))
    @APIResponse(responseCode = "204", description = "Deleted")
    public void delete(@Context HttpServerRequest request, InputStream json) {
        PlayerId player = authenticator.admit(request);
        JsonBody body = JsonBody.read(json, List.of("password"));
        profiles.of(player)
                .map(Profiles.Profile::passwordHash)
                .ifPresent(hash -> signInLimits.requirePassword(request, player, body.required("password"), hash));
        accounts.delete(player);
        authenticator.clearCookie(request);
    }
}
