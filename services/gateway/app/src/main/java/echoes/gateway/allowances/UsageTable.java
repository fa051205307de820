package echoes.gateway.allowances;

import static java.util.stream.Collectors.toMap;

import echoes.gateway.database.Database;
import jakarta.inject.Singleton;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** The {@code allowance} table: what each holder has used, over all replicas. */
@Singleton
class UsageTable {
    record Usage(String holder, String day, long used) {}

    @Entity(name = "Allowance")
    public static class Row {
        @Id
        String holder;

        String day;
        long used;
    }

    /** This is native SQL, since HQL cannot insert from arrays. The rows are sorted, so that two replicas cannot deadlock. */
    private static final String ADD = """
            insert into gateway.allowance select * from unnest(cast(?1 as text[]), cast(?2 as text[]), cast(?3 as bigint[])) order by 1
            on conflict (holder) do update set used = allowance.used + excluded.used returning *""";

    private final Database database;

    UsageTable(Database database) {
        this.database = database;
    }

    long usedBy(String holder) {
        return database.find(Row.class, holder).map(row -> row.used).orElse(0L);
    }

    /** Returns each of these holders' new total. */
    Map<String, Long> add(List<Usage> more) {
        List<Row> totals = database.run(session -> session.createNativeQuery(ADD, Row.class)
                .setParameter(1, more.stream().map(Usage::holder).toArray(String[]::new))
                .setParameter(2, more.stream().map(Usage::day).toArray(String[]::new))
                .setParameter(3, more.stream().map(Usage::used).toArray(Long[]::new))
                .getResultList());
        return totals.stream().collect(toMap(row -> row.holder, row -> row.used));
    }

    void deleteBefore(LocalDate day) {
        database.update("delete from Allowance where day < ?1", day.toString());
    }
}
