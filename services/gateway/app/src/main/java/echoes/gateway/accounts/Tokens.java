package echoes.gateway.accounts;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.admin.Secrets;
import echoes.contracts.PlayerId;
import echoes.eventsourcing.quarkus.SkipOnOutage;
import echoes.gateway.database.Database;
import echoes.gateway.runs.Notices;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Issues, checks and ends tokens. A replica caches a token for a minute, or until any token of its player is ended. */
@Singleton
public final class Tokens {
    public record SignedIn(String playerId, String token) {}

    /** A token lapses after this long without use, which is the longest that a browser keeps a cookie. */
    static final Duration LAPSES_AFTER = Duration.ofDays(400);

    private record Holder(PlayerId player, long readAtNanos) {}

    private static final Duration CACHED_FOR = Duration.ofMinutes(1);

    private final Database database;
    private final Notices notices;
    private final Clock clock;
    private final Cache<String, Holder> recent = cache(CACHED_FOR);

    /**
     * When each player last had a token ended. These entries are kept twice as long as tokens are cached, so that they
     * also outlast a token that was being read from the database at that moment.
     */
    private final Cache<UUID, Long> revokedAtNanos = cache(CACHED_FOR.multipliedBy(2));

    Tokens(Database database, Notices notices, Clock clock) {
        this.database = database;
        this.notices = notices;
        this.clock = clock;
        notices.onRevoked(this::forget);
    }

    @Scheduled(every = "1h", delayed = "1h", concurrentExecution = SKIP)
    @SkipOnOutage
    void deleteLapsed() {
        database.update("delete Token where usedAt < ?1", clock.instant().minus(LAPSES_AFTER));
    }

    SignedIn issue(PlayerId player) {
        String token = Secrets.token();
        store(player, Secrets.hash(token), null);
        return new SignedIn(player.toString(), token);
    }

    /** @param label set on a token that an operator issued */
    void store(PlayerId player, String hash, @Nullable String label) {
        database.insert(new Token(hash, player, clock.instant(), label));
    }

    public Optional<PlayerId> holderOf(String token) {
        return cachedHolderOf(token).or(() -> {
            long readAt = System.nanoTime();
            Optional<PlayerId> holder = use(Secrets.hash(token));
            holder.ifPresent(player -> recent.put(token, new Holder(player, readAt)));
            return holder;
        });
    }

    Optional<PlayerId> cachedHolderOf(String token) {
        Holder holder = recent.getIfPresent(token);
        if (holder == null) {
            return Optional.empty();
        }
        Long revokedAt = revokedAtNanos.getIfPresent(holder.player.value());
        return revokedAt == null || holder.readAtNanos - revokedAt > 0 ? Optional.of(holder.player) : Optional.empty();
    }

    private Optional<PlayerId> use(String hash) {
        Instant now = clock.instant();
        Optional<Token> token = database.find(Token.class, hash)
                .filter(found -> found.usedAt.plus(LAPSES_AFTER).isAfter(now));
        if (token.isPresent() && token.get().usedAt.plus(Duration.ofDays(1)).isBefore(now)) {
            database.update("update Token set usedAt = ?1 where tokenHash = ?2", now, hash);
        }
        return token.map(found -> new PlayerId(found.account));
    }

    void end(PlayerId player, String token) {
        database.update("delete Token where tokenHash = ?1", Secrets.hash(token));
        revokeEverywhere(player);
    }

    void endAll(PlayerId player) {
        database.update("delete Token where account = ?1", player.value());
        revokeEverywhere(player);
    }

    void endAllBut(PlayerId player, String token) {
        database.update("delete Token where account = ?1 and tokenHash <> ?2", player.value(), Secrets.hash(token));
        revokeEverywhere(player);
    }

    /** Ends the player's tokens that have this label, and returns whether there were any. */
    boolean endLabelled(PlayerId player, String label) {
        int ended = database.update("delete Token where account = ?1 and label = ?2", player.value(), label);
        revokeEverywhere(player);
        return ended > 0;
    }

    void revokeEverywhere(PlayerId player) {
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
