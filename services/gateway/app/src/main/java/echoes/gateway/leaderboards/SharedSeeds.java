package echoes.gateway.leaderboards;

import echoes.admin.Secrets;
import echoes.contracts.PlayerId;
import echoes.gateway.accounts.Profiles;
import echoes.gateway.database.Database;
import echoes.gateway.http.Problem;
import jakarta.inject.Singleton;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.temporal.IsoFields;
import java.time.temporal.TemporalAdjusters;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** The seeds that everyone shares: a secret one each day, and a public one each week. Days are UTC. */
@Singleton
public final class SharedSeeds {
    /**
     * @param dailyRun the player's try at today's voyage, if they have begun it
     * @param yesterdaysSeed unset if nobody sailed
     */
    public record Almanac(
            String day,
            Instant dayEndsAt,
            @Nullable String dailyRun,
            @Nullable String yesterdaysSeed,
            String weeklySeed,
            Instant weekEndsAt) {}

    public record Ticket(UUID run, String day, String seed) {}

    @Entity(name = "Daily")
    public static class Daily {
        @Id
        String day;

        String seed;
    }

    @Entity(name = "DailyTry")
    @IdClass(DailyTry.Key.class)
    public static class DailyTry {
        public record Key(UUID account, String day) {}

        @Id
        UUID account;

        @Id
        String day;

        UUID run;
    }

    private static final String TICKET =
            "select t.run, t.day, d.seed from DailyTry t join Daily d on d.day = t.day where t.account = ?1 and t.day = ?2";

    private final Database database;
    private final Profiles profiles;

    SharedSeeds(Database database, Profiles profiles) {
        this.database = database;
        this.profiles = profiles;
    }

    /** Reserves the player's one run id for the day, so that a failed start can be repeated but never makes a second run. */
    public Ticket ticket(PlayerId player, Instant now) {
        if (profiles.nameOf(player).isEmpty()) {
            throw new Problem(403, "name_required", "The daily voyage is for named accounts.");
        }
        String day = dayOf(now).toString();
        database.update("insert into Daily (day, seed) values (?1, ?2) on conflict do nothing", day, Secrets.seed());
        database.update(
                "insert into DailyTry (account, day, run) values (?1, ?2, ?3) on conflict do nothing",
                player.value(),
                day,
                UUID.randomUUID());
        return database.first(Ticket.class, TICKET, player.value(), day).orElseThrow();
    }

    Almanac almanac(PlayerId player, Instant now) {
        LocalDate today = dayOf(now);
        return new Almanac(
                today.toString(),
                start(today.plusDays(1)),
                database.first(
                                Ticket.class,
                                TICKET + " and exists (from RunSummary where id = t.run)",
                                player.value(),
                                today.toString())
                        .map(ticket -> ticket.run().toString())
                        .orElse(null),
                database.find(Daily.class, today.minusDays(1).toString())
                        .map(daily -> daily.seed)
                        .orElse(null),
                "week-" + today.get(IsoFields.WEEK_BASED_YEAR) + "-" + today.get(IsoFields.WEEK_OF_WEEK_BASED_YEAR),
                start(today.with(TemporalAdjusters.next(DayOfWeek.MONDAY))));
    }

    private static LocalDate dayOf(Instant now) {
        return LocalDate.ofInstant(now, ZoneOffset.UTC);
    }

    private static Instant start(LocalDate day) {
        return day.atStartOfDay(ZoneOffset.UTC).toInstant();
    }
}
