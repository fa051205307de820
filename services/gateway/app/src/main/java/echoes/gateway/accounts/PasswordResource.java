package echoes.gateway.accounts;

import echoes.contracts.PlayerId;
import echoes.contracts.Settings;
import echoes.eventsourcing.Secrets;
import echoes.gateway.http.JsonBody;
import echoes.gateway.http.Problem;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.eclipse.microprofile.openapi.annotations.media.Content;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.RequestBody;
import org.jspecify.annotations.Nullable;

/** Named accounts. */
@Path("/api/auth")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
public class PasswordResource {
    public record Credentials(String name, @Nullable String password) {}

    public record Recovery(String name, String recoveryCode, String password) {}

    /** @param recoveryCode shown this once; unset where a provider signs players in */
    public record Named(String name, @Nullable String recoveryCode) {}

    /** The old code is spent, and this is the next. */
    public record Recovered(String playerId, String token, String recoveryCode) {}

    public record PasswordChange(String password, String newPassword) {}

    public record CurrentPassword(String password) {}

    /** It is shown this once, and the old one no longer works. */
    public record NewCode(String recoveryCode) {}

    private static final String JSON = MediaType.APPLICATION_JSON;

    private final Profiles profiles;
    private final Identities identities;
    private final Tokens tokens;
    private final Authenticator authenticator;
    private final SignInLimits signInLimits;
    private final boolean provider;

    PasswordResource(
            Profiles profiles,
            Identities identities,
            Tokens tokens,
            Authenticator authenticator,
            SignInLimits signInLimits,
            Settings settings) {
        this.profiles = profiles;
        this.identities = identities;
        this.tokens = tokens;
        this.authenticator = authenticator;
        this.signInLimits = signInLimits;
        this.provider = settings.oidc() != null;
    }

    @POST
    @Path("register")
    @Operation(summary = "Give the calling guest a name and a password. They keep their runs.")
    @RequestBody(content = @Content(mediaType = JSON, schema = @Schema(implementation = Credentials.class)))
    public Named register(@Context HttpServerRequest request, InputStream json) {
        PlayerId player = authenticator.admit(request);
        signInLimits.signIn(request);
        JsonBody body = JsonBody.read(json, provider ? List.of("name") : List.of("name", "password"));
        PlayerName name = PlayerName.of(body.required("name"));
        if (provider) {
            if (!identities.has(player)) {
                throw providerOnly();
            }
            profiles.create(player, name, "", "");
            return new Named(name.text(), null);
        }
        String code = Secrets.recoveryCode();
        profiles.create(player, name, PasswordHasher.hash(body, "password"), codeHash(code));
        return new Named(name.text(), code);
    }

    @POST
    @Path("login")
    @Operation(summary = "Sign in by name and password")
    @RequestBody(content = @Content(mediaType = JSON, schema = @Schema(implementation = Credentials.class)))
    public Tokens.SignedIn login(@Context HttpServerRequest request, InputStream json) {
        JsonBody body = JsonBody.read(json, List.of("name", "password"));
        String password = body.required("password");
        Problem wrong = new Problem(401, "wrong_credentials", "That name and password do not match.");
        Profiles.Profile owner = claimed(request, body)
                .filter(profile ->
                        profile.passwordHash() != null && PasswordHasher.matches(password, profile.passwordHash()))
                .orElseThrow(() -> wrong);
        PlayerId player = new PlayerId(owner.account());
        Tokens.SignedIn signedIn = authenticator.signIn(request, player);
        // A recovery while the password was being checked could not end a token that was not made yet.
        if (!profiles.of(player).equals(Optional.of(owner))) {
            tokens.close(player, signedIn.token());
            throw wrong;
        }
        return signedIn;
    }

    @POST
    @Path("recover")
    @Operation(summary = "Replace a lost password, with the recovery code. Every other token of the account ends.")
    @RequestBody(content = @Content(mediaType = JSON, schema = @Schema(implementation = Recovery.class)))
    public Recovered recover(@Context HttpServerRequest request, InputStream json) {
        JsonBody body = JsonBody.read(json, List.of("name", "recovery_code", "password"));
        String given = codeHash(body.required("recovery_code"));
        String next = Secrets.recoveryCode();
        PlayerId player = claimed(request, body)
                .filter(profile -> given.equals(profile.recoveryHash()))
                .map(profile -> new PlayerId(profile.account()))
                .filter(owner -> profiles.recover(owner, given, PasswordHasher.hash(body, "password"), codeHash(next)))
                .orElseThrow(() -> new Problem(401, "wrong_credentials", "That name and recovery code do not match."));
        tokens.closeAll(player);
        return new Recovered(
                player.toString(), authenticator.signIn(request, player).token(), next);
    }

    @POST
    @Path("password")
    @Operation(
            summary = "Change the password. The recovery code is replaced, and every other token of the account ends.")
    @RequestBody(content = @Content(mediaType = JSON, schema = @Schema(implementation = PasswordChange.class)))
    public NewCode changePassword(@Context HttpServerRequest request, InputStream json) {
        PlayerId player = authenticator.admit(request);
        JsonBody body = JsonBody.read(json, List.of("password", "new_password"));
        String oldHash = provenHash(request, player, body);
        // Whoever knew the old password could have made a code with it.
        NewCode code = replaceSecrets(player, oldHash, PasswordHasher.hash(body, "new_password"));
        tokens.closeAllBut(player, Authenticator.token(request).orElseThrow());
        return code;
    }

    @POST
    @Path("recovery-code")
    @Operation(summary = "Make a new recovery code in place of the old one")
    @RequestBody(content = @Content(mediaType = JSON, schema = @Schema(implementation = CurrentPassword.class)))
    public NewCode newRecoveryCode(@Context HttpServerRequest request, InputStream json) {
        PlayerId player = authenticator.admit(request);
        String hash = provenHash(request, player, JsonBody.read(json, List.of("password")));
        return replaceSecrets(player, hash, hash);
    }

    /** The hash of the caller's password, once they have shown that they know it. */
    private String provenHash(HttpServerRequest request, PlayerId player, JsonBody body) {
        if (provider) {
            throw providerOnly();
        }
        String hash = profiles.of(player)
                .map(Profiles.Profile::passwordHash)
                .orElseThrow(() -> new Problem(403, "name_required", "This account has no name with a password."));
        signInLimits.requirePassword(request, player, body.required("password"), hash);
        return hash;
    }

    private NewCode replaceSecrets(PlayerId player, String oldHash, String newHash) {
        String code = Secrets.recoveryCode();
        if (!profiles.replaceSecrets(player, oldHash, newHash, codeHash(code))) {
            throw SignInLimits.wrongPassword();
        }
        return new NewCode(code);
    }

    private Optional<Profiles.Profile> claimed(HttpServerRequest request, JsonBody body) {
        PlayerName name = PlayerName.of(body.required("name"));
        signInLimits.guess(request, name.key());
        if (provider) {
            throw providerOnly();
        }
        return profiles.named(name);
    }

    /** However it was spaced or cased in copying. */
    private static String codeHash(String code) {
        return Secrets.hash(code.replaceAll("[^\\p{Alnum}]", "").toUpperCase(Locale.ROOT));
    }

    private static Problem providerOnly() {
        return new Problem(403, "provider_only", "This game signs players in through its provider, at /api/auth/oidc.");
    }
}
