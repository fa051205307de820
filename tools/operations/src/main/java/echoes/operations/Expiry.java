package echoes.operations;

import echoes.eventsourcing.kafka.Topics;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Deletes guests' runs that have had no event for some days. Kafka cannot delete one key, and a run left there would
 * come back with the next replay, so the event topic is made anew from the runs that are kept.
 */
public record Expiry(Republish republish, int idleDays) {
    /** A run whose player has no account here was imported, and is kept, as is one that others can see. */
    private static final String IDLE =
            """
            select run.id from gateway.run_summary run join gateway.account on account.id = run.player
                and not exists (select from gateway.profile where profile.account = run.player)
                and not exists (select from gateway.identity where identity.account = run.player)
                and not exists (select from gateway.ranking where ranking.run = run.id)
                and not exists (select from gateway.share where share.run = run.id)
            where coalesce(run.ended_at, (select time from %s copies where run_id = run.id order by seq desc limit 1))
                < now() - make_interval(days => ?)
            """.formatted(SqlSession.overAllServices("select run_id, seq, time from %1$s.journal"));

    public long count() throws SQLException {
        return republish.installation().sql.number("select count(*) from (" + IDLE + ") idle", idleDays);
    }

    /** Returns the number of runs deleted. With none to delete, play is not interrupted. */
    public long run() throws SQLException, InterruptedException {
        if (count() == 0) {
            return 0;
        }
        SqlSession sql = republish.installation().sql;
        AtomicLong expired = new AtomicLong();
        republish.replacing(
                List.of(Topics.EVENTS),
                () -> sql.inTransaction(() -> {
                    // Chosen again, since a player may have come back before the halt.
                    sql.update("create temporary table expired (id uuid primary key) on commit drop");
                    expired.set(sql.update("insert into expired " + IDLE, idleDays));
                    sql.updateAllServices("delete from %1$s.journal using expired where run_id = expired.id");
                    sql.updateAllServices("delete from %1$s.parked using expired where run_id = expired.id");
                    sql.update("delete from gateway.run_summary run using expired where run.id = expired.id");
                    sql.update(
                            "update gateway.account set current_run = null from expired where current_run = expired.id");
                }));
        return expired.get();
    }
}
