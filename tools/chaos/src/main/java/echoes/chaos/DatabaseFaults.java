package echoes.chaos;

import echoes.eventsourcing.postgres.SqlSession;
import echoes.tools.StackConnection;
import java.time.Duration;
import java.util.List;

/** Faults of a PostgreSQL that stays up. */
record DatabaseFaults(ChaosStack target, Players players) {
    private static final String RELOAD = "select pg_reload_conf()::int";
    private static final String END_WAITING_COMMITS =
            "select count(pg_terminate_backend(pid)) from pg_stat_activity where wait_event = 'SyncRep'";
    private static final String TABLES =
            "select format('%I.%I', schemaname, tablename) from pg_tables where schemaname = any (?) order by 1";
    private static final Duration FULL_FOR = Duration.ofSeconds(2);

    /** A commit that waits for a standby is already durable. Ending its connection then loses only the answer. */
    void loseCommitAnswers() throws InterruptedException {
        try (SqlSession sql = target.superuser()) {
            sql.update("alter system set synchronous_standby_names = 'nobody'");
            sql.number(RELOAD);
            try {
                Thread.sleep(target.dice.between(50, 300));
                target.await("no commit waited for its answer", () -> sql.number(END_WAITING_COMMITS) > 0);
            } finally {
                sql.update("alter system reset synchronous_standby_names");
                sql.number(RELOAD);
            }
        }
    }

    /** Writes to every table fail with the error of a full disk, while reads go on. */
    void fillDisk() throws InterruptedException {
        try (SqlSession sql = target.superuser()) {
            sql.update("create sequence public.refusals");
            sql.update("""
                    create function public.disk_full() returns trigger language plpgsql security definer as $$
                    begin
                        perform nextval('public.refusals');
                        raise disk_full using message = 'could not extend file: No space left on device';
                    end $$""");
            List<String> tables = sql.list(row -> row.getString(1), TABLES, StackConnection.SERVICES);
            try {
                // The order is random, so that any service can be the first to fail.
                for (String table : target.dice.draw(tables, tables.size())) {
                    sql.update("create trigger disk_full before insert or update on " + table
                            + " execute function public.disk_full()");
                }
                target.await("no write failed", () -> sql.number("select is_called::int from public.refusals") > 0);
                players.play(FULL_FOR);
            } finally {
                tables.forEach(table -> sql.update("drop trigger if exists disk_full on " + table));
                sql.update("drop function public.disk_full()");
                sql.update("drop sequence public.refusals");
            }
        }
    }
}
