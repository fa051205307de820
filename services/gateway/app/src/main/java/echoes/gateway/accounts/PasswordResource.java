package echoes.gateway.accounts;

import static java.util.Objects.requireNonNullElse;

import echoes.admin.Secrets;
import echoes.contracts.PlayerId;
import echoes.gateway.http.Problem;
import echoes.settings.Settings;
import io.quarkus.security.Authenticated;
import io.smallrye.common.annotation.RunOnVirtualThread;
import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.Context;
import jakarta.ws.rs.core.MediaType;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jspecify.annotations.Nullable;

/** Registers names, signs players in by password, and changes or recovers passwords. */
@Path("/api/auth")
@Produces(MediaType.APPLICATION_JSON)
@RunOnVirtualThread
@Authenticated
public class PasswordResource {
    /** @param password required, unless a provider signs players in */
    public record Registration(String name, @Nullable String password) {}

    public record Credentials(String name, String password) {}

    public record Recovery(String name, String recoveryCode, String password) {}

    /** @param recoveryCode shown this once; unset where a provider signs players in */
    public record Named(String name, @Nullable String recoveryCode) {}

    /** The {@code recoveryCode} replaces the one that was just used. */
    public record Recovered(String playerId, String token, String recoveryCode) {}

    public record PasswordChange(String password, String newPassword) {}

    public record CurrentPassword(String password) {}

    /** The code is shown only this once, and the old one no longer works. */
    public record NewCode(String recoveryCode) {}

    private final Profiles profiles;
    private final Identities identities;
    private final Tokens tokens;
    private final TokenTransport transport;
    private final SignInLimits signInLimits;
    private final Settings settings;

    PasswordResource(
            Profiles profiles,
            Identities identities,
            Tokens tokens,
            TokenTransport transport,
            SignInLimits signInLimits,
            Settings settings) {
        this.profiles = profiles;
        this.identities = identities;
        this.tokens = tokens;
        this.transport = transport;
        this.signInLimits = signInLimits;
        this.settings = settings;
    }

    @POST
    @Path("register")
    @Operation(summary = "Give the calling guest a name and a password. They keep their runs.")
    public Named register(@Context PlayerId player, @Context HttpServerRequest request, Registration body) {
        signInLimits.signIn(request);
        PlayerName name = PlayerName.of(body.name());
        if (settings.oidc().isPresent()) {
            if (body.password() != null) {
                throw Problem.unknownField("password", List.of("name"));
            }
            if (!identities.has(player)) {
                throw providerOnly();
            }
            profiles.create(player, name, "", "");
            return new Named(name.text(), null);
        }
        String hash = PasswordHasher.hash("password", requireNonNullElse(body.password(), ""));
        String code = Secrets.recoveryCode();
        profiles.create(player, name, hash, codeHash(code));
        return new Named(name.text(), code);
    }

    @POST
    @Path("login")
    @Operation(summary = "Sign in by name and password")
    @PermitAll
    public Tokens.SignedIn login(@Context HttpServerRequest request, Credentials body) {
        Problem wrong = new Problem(401, "wrong_credentials", "That name and password do not match.");
        Profile owner = profileToSignInAs(request, body.name())
                .filter(profile ->
                        profile.passwordHash != null && PasswordHasher.matches(body.password(), profile.passwordHash))
                .orElseThrow(() -> wrong);
        PlayerId player = new PlayerId(owner.account);
        Tokens.SignedIn signedIn = transport.signIn(request, player);
        // If the account was recovered while the password was being checked, the recovery did not end this new token.
        if (!profiles.passwordHashOf(player).equals(Optional.ofNullable(owner.passwordHash))) {
            tokens.end(player, signedIn.token());
            throw wrong;
        }
        return signedIn;
    }

    @POST
    @Path("recover")
    @Operation(summary = "Replace a lost password, with the recovery code. Every other token of the account ends.")
    @PermitAll
    public Recovered recover(@Context HttpServerRequest request, Recovery body) {
        String given = codeHash(body.recoveryCode());
        String next = Secrets.recoveryCode();
        PlayerId player = profileToSignInAs(request, body.name())
                .filter(profile -> given.equals(profile.recoveryHash))
                .map(profile -> new PlayerId(profile.account))
                .filter(owner -> profiles.recover(
                        owner, given, PasswordHasher.hash("password", body.password()), codeHash(next)))
                .orElseThrow(() -> new Problem(401, "wrong_credentials", "That name and recovery code do not match."));
        tokens.endAll(player);
        return new Recovered(
                player.toString(), transport.signIn(request, player).token(), next);
    }

    @POST
    @Path("password")
    @Operation(
            summary = "Change the password. The recovery code is replaced, and every other token of the account ends.")
    public NewCode changePassword(@Context PlayerId player, @Context HttpServerRequest request, PasswordChange body) {
        String oldHash = checkPassword(request, player, body.password());
        // The recovery code is replaced too, since whoever knew the old password could have made one.
        NewCode code = replaceSecrets(player, oldHash, PasswordHasher.hash("new_password", body.newPassword()));
        tokens.endAllBut(player, TokenTransport.tokenOf(request).orElseThrow());
        return code;
    }

    @POST
    @Path("recovery-code")
    @Operation(summary = "Make a new recovery code in place of the old one")
    public NewCode newRecoveryCode(@Context PlayerId player, @Context HttpServerRequest request, CurrentPassword body) {
        String hash = checkPassword(request, player, body.password());
        return replaceSecrets(player, hash, hash);
    }

    /** Checks the caller's password, and returns its stored hash. */
    private String checkPassword(HttpServerRequest request, PlayerId player, String password) {
        if (settings.oidc().isPresent()) {
            throw providerOnly();
        }
        String hash = profiles.passwordHashOf(player)
                .orElseThrow(() -> new Problem(403, "name_required", "This account has no name with a password."));
        signInLimits.requirePassword(request, player, password, hash);
        return hash;
    }

    private NewCode replaceSecrets(PlayerId player, String oldHash, String newHash) {
        String code = Secrets.recoveryCode();
        if (!profiles.replaceSecrets(player, oldHash, newHash, codeHash(code))) {
            throw SignInLimits.wrongPassword();
        }
        return new NewCode(code);
    }

    private Optional<Profile> profileToSignInAs(HttpServerRequest request, String typedName) {
        PlayerName name = PlayerName.of(typedName);
        signInLimits.guess(request, name.key());
        if (settings.oidc().isPresent()) {
            throw providerOnly();
        }
        return profiles.named(name);
    }

    /** Spacing and case do not count, since people copy the code by hand. */
    private static String codeHash(String code) {
        return Secrets.hash(code.replaceAll("[^\\p{Alnum}]", "").toUpperCase(Locale.ROOT));
    }

    private static Problem providerOnly() {
        return new Problem(403, "provider_only", "This game signs players in through its provider, at /api/auth/oidc.");
    }
}
