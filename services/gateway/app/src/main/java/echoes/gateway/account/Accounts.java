package echoes.gateway.account;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.contracts.PlayerId;
import echoes.eventsourcing.ContentHash;
import echoes.eventsourcing.RunId;
import echoes.gateway.store.Tables;
import jakarta.inject.Singleton;
import java.security.SecureRandom;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.Optional;
import java.util.UUID;

/** Who the players are, and which run each is playing. This is the record of it, not a projection. */
@Singleton
public final class Accounts {
    public record Guest(String playerId, String token) {}

    private static final SecureRandom RANDOM = new SecureRandom();
    private static final int TOKEN_BYTES = 32;

    private final Tables tables;
    private final Cache<String, PlayerId> recentTokens = Caffeine.newBuilder()
            .maximumSize(100_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    Accounts(Tables tables) {
        this.tables = tables;
    }

    Guest createGuest() {
        byte[] secret = new byte[TOKEN_BYTES];
        RANDOM.nextBytes(secret);
        String token = Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
        PlayerId player = new PlayerId(UUID.randomUUID());
        Account account = new Account(player, Instant.now());
        tables.inTransaction(session ->
                session.insert(account).chain(() -> session.insert(new SignIn(hash(token), account))));
        recentTokens.put(token, player);
        return new Guest(player.toString(), token);
    }

    Optional<PlayerId> holderOf(String token) {
        PlayerId recent = recentTokens.getIfPresent(token);
        if (recent != null) {
            return Optional.of(recent);
        }
        Optional<PlayerId> holder = tables.run(
                        session -> session.get(SignIn.class, hash(token)).map(Optional::ofNullable))
                .map(signIn -> new PlayerId(signIn.account));
        holder.ifPresent(player -> recentTokens.put(token, player));
        return holder;
    }

    /** Never cached: another replica may just have changed it. */
    public Optional<RunId> currentRun(PlayerId player) {
        return tables.run(session -> session.get(Account.class, player.value()).map(Optional::ofNullable))
                .map(account -> account.currentRun)
                .map(RunId::new);
    }

    public void setCurrentRun(PlayerId player, RunId run) {
        tables.run(
                session -> session.createNativeQuery("update gateway.account set current_run = :run where id = :player")
                        .setParameter("run", run.value())
                        .setParameter("player", player.value())
                        .executeUpdate());
    }

    private static String hash(String token) {
        return ContentHash.of(token.getBytes(UTF_8));
    }
}
