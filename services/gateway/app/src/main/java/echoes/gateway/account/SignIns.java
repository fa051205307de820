package echoes.gateway.account;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.contracts.PlayerId;
import echoes.eventsourcing.Secrets;
import echoes.gateway.live.Notices;
import echoes.gateway.store.Tables;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicLong;

/** Tokens. Each replica remembers them for a minute, and forgets a player's when a notice says that one has ended. */
@Singleton
public final class SignIns {
    public record SignedIn(String playerId, String token) {}

    private final Tables tables;
    private final Notices notices;
    private final Cache<String, PlayerId> recent = Caffeine.newBuilder()
            .maximumSize(100_000)
            .executor(Runnable::run)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();
    private final AtomicLong revocations = new AtomicLong();

    SignIns(Tables tables, Notices notices) {
        this.tables = tables;
        this.notices = notices;
        notices.onRevoked(this::forget);
    }

    SignedIn open(PlayerId player) {
        String token = Secrets.token();
        tables.run(session -> session.insert(new SignIn(Secrets.hash(token), player, Instant.now()))
                .replaceWith(token));
        return new SignedIn(player.toString(), token);
    }

    boolean remembers(String token) {
        return recent.getIfPresent(token) != null;
    }

    Optional<PlayerId> holderOf(String token) {
        PlayerId known = recent.getIfPresent(token);
        if (known != null) {
            return Optional.of(known);
        }
        long before = revocations.get();
        Optional<PlayerId> holder = tables.run(session ->
                        session.get(SignIn.class, Secrets.hash(token)).map(Optional::ofNullable))
                .map(signIn -> new PlayerId(signIn.account));
        holder.ifPresent(player -> recent.put(token, player));
        if (revocations.get() != before) {
            // What was read may have ended meanwhile.
            recent.invalidate(token);
        }
        return holder;
    }

    void close(PlayerId player, String token) {
        tables.change("delete from gateway.sign_in where token_hash = ?1", Secrets.hash(token));
        revoked(player);
    }

    void closeAll(PlayerId player) {
        tables.change("delete from gateway.sign_in where account = ?1", player.value());
        revoked(player);
    }

    void closeAllBut(PlayerId player, String token) {
        tables.change(
                "delete from gateway.sign_in where account = ?1 and token_hash <> ?2",
                player.value(),
                Secrets.hash(token));
        revoked(player);
    }

    void revoked(PlayerId player) {
        forget(player.value());
        notices.announceRevoked(player.value());
    }

    private void forget(UUID player) {
        revocations.incrementAndGet();
        recent.asMap().values().removeIf(holder -> holder.value().equals(player));
    }
}
