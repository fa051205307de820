package echoes.gateway.accounts;

import echoes.gateway.http.Problem;
import echoes.gateway.http.ProblemMapper;
import io.quarkus.security.ForbiddenException;
import io.quarkus.security.UnauthorizedException;
import io.quarkus.security.credential.TokenCredential;
import io.quarkus.security.identity.IdentityProviderManager;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.identity.request.TokenAuthenticationRequest;
import io.quarkus.vertx.http.runtime.security.ChallengeData;
import io.quarkus.vertx.http.runtime.security.HttpAuthenticationMechanism;
import io.quarkus.vertx.http.runtime.security.HttpSecurityUtils;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ResourceInfo;
import jakarta.ws.rs.core.Response;
import org.jboss.resteasy.reactive.server.ServerExceptionMapper;

/**
 * Authenticates a request by its token, and words Quarkus's refusals as problem documents. Quarkus asks only when a route
 * needs the caller, and an unknown token counts as none, so a stale token never blocks a public route.
 */
@Singleton
public final class TokenAuthentication implements HttpAuthenticationMechanism {
    private final ProblemMapper problems;

    TokenAuthentication(ProblemMapper problems) {
        this.problems = problems;
    }

    @Override
    public Uni<SecurityIdentity> authenticate(RoutingContext context, IdentityProviderManager providers) {
        return Uni.createFrom()
                .deferred(() -> TokenTransport.tokenOf(context.request())
                        .map(token -> new TokenAuthenticationRequest(new TokenCredential(token, "bearer")))
                        .map(request ->
                                providers.authenticate(HttpSecurityUtils.setRoutingContextAttribute(request, context)))
                        .orElseGet(() -> Uni.createFrom().nullItem()));
    }

    @Override
    public Uni<ChallengeData> getChallenge(RoutingContext context) {
        return Uni.createFrom().item(new ChallengeData(401, "WWW-Authenticate", "Bearer"));
    }

    @ServerExceptionMapper(UnauthorizedException.class)
    public Response notSignedIn(HttpServerRequest request) {
        return problems.toResponse(
                TokenTransport.tokenOf(request).isPresent()
                        ? new Problem(
                                401, "invalid_token", "That token is not known. Get one from POST /api/auth/guest.")
                        : new Problem(
                                401,
                                "missing_token",
                                "Send a token from POST /api/auth/guest as 'Authorization: Bearer <token>'."));
    }

    @ServerExceptionMapper(ForbiddenException.class)
    public Response notAllowed(ResourceInfo route) {
        return problems.toResponse(new Problem(
                403,
                "missing_role",
                TokenIdentityProvider.rolesAllowed(route)
                        .map(roles -> "This needs the role " + String.join(" or ", roles.value()) + ".")
                        .orElse("This route is open to nobody.")));
    }
}
