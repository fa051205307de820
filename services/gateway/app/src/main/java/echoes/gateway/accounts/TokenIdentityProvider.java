package echoes.gateway.accounts;

import static java.util.Objects.requireNonNullElse;

import echoes.contracts.PlayerId;
import echoes.gateway.http.Caller;
import echoes.gateway.http.ClientAddress;
import echoes.gateway.http.RateLimit;
import echoes.settings.Settings;
import io.quarkus.arc.Unremovable;
import io.quarkus.security.identity.AuthenticationRequestContext;
import io.quarkus.security.identity.IdentityProvider;
import io.quarkus.security.identity.SecurityIdentity;
import io.quarkus.security.identity.request.TokenAuthenticationRequest;
import io.quarkus.security.runtime.QuarkusSecurityIdentity;
import io.quarkus.vertx.http.runtime.security.HttpSecurityUtils;
import io.quarkus.virtual.threads.VirtualThreads;
import io.smallrye.mutiny.Uni;
import io.vertx.core.http.HttpServerRequest;
import jakarta.annotation.security.RolesAllowed;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Singleton;
import jakarta.ws.rs.container.ResourceInfo;
import java.security.Principal;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;

/**
 * Finds a token's player, and counts the request against their rate limit. A cached token is answered on the event loop.
 * Roles are read for each request to a route that has {@link RolesAllowed}, so that taking one away works at once.
 */
@Singleton
final class TokenIdentityProvider implements IdentityProvider<TokenAuthenticationRequest> {
    private record PlayerPrincipal(PlayerId player) implements Principal {
        @Override
        public String getName() {
            return player.toString();
        }
    }

    private final Accounts accounts;
    private final Tokens tokens;
    private final ResourceInfo route;
    private final ExecutorService virtualThreads;
    private final RateLimit<PlayerId> requests;
    private final RateLimit<String> lookUps;

    TokenIdentityProvider(
            Accounts accounts,
            Tokens tokens,
            ResourceInfo route,
            @VirtualThreads ExecutorService virtualThreads,
            Settings settings) {
        this.accounts = accounts;
        this.tokens = tokens;
        this.route = route;
        this.virtualThreads = virtualThreads;
        this.requests = new RateLimit<>(settings, "requests", 50, 300);
        this.lookUps = new RateLimit<>(settings, "unknown tokens", 100, 1000);
    }

    /** A route gets its authenticated player as the parameter {@code @Context PlayerId}. */
    @Produces
    @Unremovable
    static PlayerId player(SecurityIdentity identity) {
        return ((PlayerPrincipal) identity.getPrincipal()).player();
    }

    @Produces
    @Unremovable
    static Caller caller(PlayerId player, HttpServerRequest request) {
        return new Caller(player, ClientAddress.of(request), requireNonNullElse(request.getHeader("traceparent"), ""));
    }

    static Optional<RolesAllowed> rolesAllowed(ResourceInfo route) {
        return Optional.ofNullable(route.getResourceMethod().getAnnotation(RolesAllowed.class))
                .or(() -> Optional.ofNullable(route.getResourceClass().getAnnotation(RolesAllowed.class)));
    }

    @Override
    public Class<TokenAuthenticationRequest> getRequestType() {
        return TokenAuthenticationRequest.class;
    }

    @Override
    public Uni<SecurityIdentity> authenticate(
            TokenAuthenticationRequest request, AuthenticationRequestContext context) {
        String token = request.getToken().getToken();
        boolean withRoles = rolesAllowed(route).isPresent();
        Optional<PlayerId> cached = tokens.cachedHolderOf(token);
        if (cached.isEmpty()) {
            lookUps.take(ClientAddress.of(
                    HttpSecurityUtils.getRoutingContextAttribute(request).request()));
        } else if (!withRoles) {
            return Uni.createFrom().item(identify(cached, false));
        }
        // The context's runBlocking would queue without limit for a worker thread while PostgreSQL is away.
        return Uni.createFrom()
                .item(() -> identify(tokens.holderOf(token), withRoles))
                .runSubscriptionOn(virtualThreads);
    }

    private SecurityIdentity identify(Optional<PlayerId> holder, boolean withRoles) {
        QuarkusSecurityIdentity.Builder identity =
                QuarkusSecurityIdentity.builder().setAnonymous(holder.isEmpty());
        holder.ifPresent(player -> {
            requests.take(player);
            identity.setPrincipal(new PlayerPrincipal(player))
                    .addRoles(withRoles ? Set.copyOf(accounts.rolesOf(player)) : Set.of());
        });
        return identity.build();
    }
}
