package echoes.gateway.allowances;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import echoes.admin.Secrets;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.quarkus.SkipOnOutage;
import echoes.gateway.http.Caller;
import echoes.gateway.http.Problem;
import echoes.settings.Settings;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How many events an account, and an address, may store in a day (UTC). A replica counts in memory, and every two seconds
 * adds its counts to the totals that all replicas share, so an action costs no statement of its own.
 */
@Singleton
public final class Allowances {
    /** An event counts once more for each of this many bytes, since a map takes the room of dozens of other events. */
    private static final int BYTES_PER_EVENT = 500;

    private record Holder(LocalDate day, String name) {
        /** Hashes the name, so that the table holds no IP address in plain text. */
        String key() {
            return Secrets.hash(day + " " + name);
        }
    }

    private final Settings settings;
    private final UsageTable table;
    private final Clock clock;
    private final Map<Holder, Long> unsaved = new ConcurrentHashMap<>();

    /** The totals in the database. They expire soon, since the holder may be spending on other replicas too. */
    private final Cache<Holder, Long> totals = Caffeine.newBuilder()
            .maximumSize(100_000)
            .executor(Runnable::run)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    Allowances(Settings settings, UsageTable table, Clock clock) {
        this.settings = settings;
        this.table = table;
        this.clock = clock;
    }

    @Scheduled(every = "10m", delayed = "10m", concurrentExecution = SKIP)
    @SkipOnOutage
    void deletePastDays() {
        table.deleteBefore(today());
    }

    public static long costOf(EventEnvelope event) {
        return 1L + event.body().length / BYTES_PER_EVENT;
    }

    /** Refuses the request unless the caller's account and address both have that much left. */
    public void require(Caller caller, long cost) {
        if (!settings.rateLimitEnabled()) {
            return;
        }
        if (used(account(caller)) + cost > settings.accountEventsPerDay()) {
            throw usedUp("You have");
        }
        if (used(address(caller)) + cost > settings.addressEventsPerDay()) {
            throw usedUp("The players on your network have");
        }
    }

    /** Charges a cost that is known in advance, or refuses it. Charging comes first, so that racing requests cannot all fit. */
    public void take(Caller caller, long cost) {
        charge(caller, cost);
        try {
            require(caller, 0);
        } catch (RuntimeException refused) {
            charge(caller, -cost);
            throw refused;
        }
    }

    public void charge(Caller caller, long cost) {
        if (settings.rateLimitEnabled()) {
            unsaved.merge(account(caller), cost, Long::sum);
            unsaved.merge(address(caller), cost, Long::sum);
        }
    }

    /** Adds this replica's counts to the shared totals. A failure is not retried, since the counts may have been added. */
    @Scheduled(every = "2s", concurrentExecution = SKIP)
    @SkipOnOutage
    void save() {
        Map<Holder, Long> saving = Map.copyOf(unsaved);
        if (saving.isEmpty()) {
            return;
        }
        try {
            Map<String, Long> shared = table.add(saving.entrySet().stream()
                    .map(used -> new UsageTable.Usage(
                            used.getKey().key(), used.getKey().day.toString(), used.getValue()))
                    .toList());
            saving.keySet().forEach(holder -> totals.put(holder, shared.getOrDefault(holder.key(), 0L)));
        } finally {
            saving.forEach((holder, cost) ->
                    unsaved.computeIfPresent(holder, (_, now) -> now.equals(cost) ? null : now - cost));
        }
    }

    private long used(Holder holder) {
        Long total = totals.getIfPresent(holder);
        if (total == null) {
            total = totals.asMap().merge(holder, table.usedBy(holder.key()), Math::max);
        }
        return total + unsaved.getOrDefault(holder, 0L);
    }

    private Problem usedUp(String who) {
        Instant midnight = today().plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant();
        Duration left = Duration.between(clock.instant(), midnight);
        return new Problem(
                429,
                "allowance_used",
                "%s too little left of today's allowance of play. Your runs are safe, and it is renewed at midnight UTC, in %d h %d min."
                        .formatted(who, left.toHours(), left.toMinutesPart()),
                left.toMillis());
    }

    private Holder account(Caller caller) {
        return new Holder(today(), "account " + caller.player());
    }

    private Holder address(Caller caller) {
        return new Holder(today(), "address " + caller.address());
    }

    private LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }
}
