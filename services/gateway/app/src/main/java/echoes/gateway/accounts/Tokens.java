package echoes.gateway.accounts;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.contracts.PlayerId;
import echoes.eventsourcing.Secrets;
import echoes.eventsourcing.quarkus.SkipOnOutage;
import echoes.gateway.database.Tables;
import echoes.gateway.runs.Notices;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Tokens. Each replica remembers them for a minute, and forgets a player's when a notice says that one has ended. */
@Singleton
public final class Tokens {
    public record SignedIn(String playerId, String token) {}

    /** Without use. It is the longest that a browser keeps a cookie. */
    static final Duration LAPSES_AFTER = Duration.ofDays(400);

    private record Holder(PlayerId player, long readAtNanos) {}

    private static final Duration REMEMBERED = Duration.ofMinutes(1);

    private final Tables tables;
    private final Notices notices;
    private final Clock clock;
    private final Cache<String, Holder> recent = cache(REMEMBERED);

    /** When each player last had a token ended. It outlasts any reading from before, even one that was under way. */
    private final Cache<UUID, Long> revokedAtNanos = cache(REMEMBERED.multipliedBy(2));

    Tokens(Tables tables, Notices notices, Clock clock) {
        this.tables = tables;
        this.notices = notices;
        this.clock = clock;
        notices.onRevoked(this::forget);
    }

    @Scheduled(every = "1h", delayed = "1h", concurrentExecution = SKIP)
    @SkipOnOutage
    void deleteLapsed() {
        tables.change(
                "delete from gateway.sign_in where used_at < ?1",
                clock.instant().minus(LAPSES_AFTER));
    }

    SignedIn open(PlayerId player) {
        String token = Secrets.token();
        tables.run(session -> session.insert(new Token(Secrets.hash(token), player, clock.instant()))
                .replaceWith(token));
        return new SignedIn(player.toString(), token);
    }

    boolean remembers(String token) {
        return remembered(token).isPresent();
    }

    Optional<PlayerId> holderOf(String token) {
        return remembered(token).or(() -> {
            long readAt = System.nanoTime();
            Optional<PlayerId> holder = use(Secrets.hash(token));
            holder.ifPresent(player -> recent.put(token, new Holder(player, readAt)));
            return holder;
        });
    }

    private Optional<PlayerId> remembered(String token) {
        Holder holder = recent.getIfPresent(token);
        if (holder == null) {
            return Optional.empty();
        }
        Long revokedAt = revokedAtNanos.getIfPresent(holder.player.value());
        return revokedAt == null || holder.readAtNanos - revokedAt > 0 ? Optional.of(holder.player) : Optional.empty();
    }

    private Optional<PlayerId> use(String hash) {
        Instant now = clock.instant();
        Optional<Token> signIn = tables.run(
                        session -> session.get(Token.class, hash).map(Optional::ofNullable))
                .filter(found -> found.usedAt.plus(LAPSES_AFTER).isAfter(now));
        if (signIn.isPresent() && signIn.get().usedAt.plus(Duration.ofDays(1)).isBefore(now)) {
            tables.change("update gateway.sign_in set used_at = ?1 where token_hash = ?2", now, hash);
        }
        return signIn.map(found -> new PlayerId(found.account));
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
        revokedAtNanos.put(player, System.nanoTime());
    }

    private static <K, V> Cache<K, V> cache(Duration life) {
        return Caffeine.newBuilder()
                .maximumSize(100_000)
                .executor(Runnable::run)
                .expireAfterWrite(life)
                .build();
    }
}
