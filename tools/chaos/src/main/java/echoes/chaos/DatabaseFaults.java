package echoes.chaos;

import echoes.stack.LocalStack;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Faults of a PostgreSQL that stays up. */
record DatabaseFaults(ChaosStack rig, Players players) {
    private static final String RELOAD = "select pg_reload_conf()::int";
    private static final Duration FULL_FOR = Duration.ofSeconds(2);

    /** A commit that waits for a standby is already durable. Ending its connection then loses only the answer. */
    void loseCommitAnswers() throws SQLException, InterruptedException {
        rig.sql("alter system set synchronous_standby_names = 'nobody'", RELOAD);
        try {
            Thread.sleep(rig.dice.between(50, 300));
            rig.await(
                    "no commit waited for its answer",
                    () -> rig.sql(
                                    "select count(pg_terminate_backend(pid)) from pg_stat_activity where wait_event = 'SyncRep'")
                            > 0);
        } finally {
            rig.sql("alter system reset synchronous_standby_names", RELOAD);
        }
    }

    /** Writes fail with the error of a full disk, while reads go on. */
    void fillDisk() throws SQLException, InterruptedException {
        rig.sql("create sequence public.refusals", """
                create function public.disk_full() returns trigger language plpgsql security definer as $$
                begin
                    perform nextval('public.refusals');
                    raise disk_full using message = 'could not extend file: No space left on device';
                end $$""");
        List<String> tables = new ArrayList<>(List.of("gateway.account", "gateway.run_summary"));
        LocalStack.SERVICES.forEach(service -> tables.add(service + ".journal"));
        try {
            // In any order, so that each service in turn is the first to fail.
            for (String table : rig.dice.draw(tables, tables.size())) {
                rig.sql("create trigger disk_full before insert or update on " + table
                        + " execute function public.disk_full()");
            }
            rig.await("no write failed", () -> rig.sql("select is_called::int from public.refusals") > 0);
            players.play(FULL_FOR);
        } finally {
            for (String table : tables) {
                rig.sql("drop trigger if exists disk_full on " + table);
            }
            rig.sql("drop function public.disk_full()", "drop sequence public.refusals");
        }
    }
}
