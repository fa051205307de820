package echoes.gateway.leaderboards;

import echoes.contracts.PlayerId;
import echoes.eventsourcing.Secrets;
import echoes.gateway.accounts.Profiles;
import echoes.gateway.database.Tables;
import echoes.gateway.http.Problem;
import jakarta.inject.Singleton;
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

    private record Seed(String seed) {}

    private static final String TICKET =
            "select run, day, seed from gateway.daily_try join gateway.daily using (day) where account = ?1 and day = ?2";

    private final Tables tables;
    private final Profiles profiles;

    SharedSeeds(Tables tables, Profiles profiles) {
        this.tables = tables;
        this.profiles = profiles;
    }

    /** The player has one run id for the day, so a start that failed can be sent again, and none can happen twice. */
    public Ticket ticket(PlayerId player, Instant now) {
        if (profiles.nameOf(player).isEmpty()) {
            throw new Problem(403, "name_required", "The daily voyage is for named accounts.");
        }
        String day = dayOf(now).toString();
        tables.change("insert into gateway.daily values (?1, ?2) on conflict do nothing", day, Secrets.seed());
        tables.change(
                "insert into gateway.daily_try values (?1, ?2, ?3) on conflict do nothing",
                player.value(),
                day,
                UUID.randomUUID());
        return tables.row(Ticket.class, TICKET, player.value(), day).orElseThrow();
    }

    Almanac almanac(PlayerId player, Instant now) {
        LocalDate today = dayOf(now);
        return new Almanac(
                today.toString(),
                start(today.plusDays(1)),
                tables.row(
                                Ticket.class,
                                TICKET + " and exists (select 1 from gateway.run_summary where id = run)",
                                player.value(),
                                today.toString())
                        .map(ticket -> ticket.run().toString())
                        .orElse(null),
                tables.row(
                                Seed.class,
                                "select seed from gateway.daily where day = ?1",
                                today.minusDays(1).toString())
                        .map(Seed::seed)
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
