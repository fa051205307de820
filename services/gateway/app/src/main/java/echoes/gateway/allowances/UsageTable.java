package echoes.gateway.allowances;

import static java.util.stream.Collectors.toMap;

import echoes.gateway.database.Tables;
import jakarta.inject.Singleton;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;

/** The {@code allowance} table: what each holder has used, over all replicas. */
@Singleton
class UsageTable {
    record Usage(String holder, String day, long used) {}

    private static final String GIVEN =
            "json_to_recordset(cast(cast(?1 as text) as json)) as given (holder text, day text, used bigint)";

    /** In one order, so that two replicas cannot deadlock. */
    private static final String ADD = "insert into gateway.allowance select * from " + GIVEN
            + " order by holder on conflict (holder) do update set used = allowance.used + excluded.used";

    private final Tables tables;

    UsageTable(Tables tables) {
        this.tables = tables;
    }

    long usedBy(String holder) {
        return tables.row(Usage.class, "select * from gateway.allowance where holder = ?1", holder)
                .map(Usage::used)
                .orElse(0L);
    }

    /** Returns each of these holders' new total. */
    Map<String, Long> add(List<Usage> more) {
        String rows = tables.asJson(more);
        tables.change(ADD, rows);
        return tables
                .rows(Usage.class, "select allowance.* from gateway.allowance join " + GIVEN + " using (holder)", rows)
                .stream()
                .collect(toMap(Usage::holder, Usage::used));
    }

    void deleteBefore(LocalDate day) {
        tables.change("delete from gateway.allowance where day < ?1", day.toString());
    }
}
