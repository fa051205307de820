package echoes.chaos;

import echoes.contracts.Services;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.RunId;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Compares what the bots were told with the commands in the journals, once no action is under way. */
final class Audit {
    private static final String COMMANDS = Stream.of(Services.PLAYER, Services.COMBAT)
            .map(
                    "select cause, command from %1$s.journal where run_id = ? and source = '%1$s' and command is not null"
                            ::formatted)
            .collect(Collectors.joining(" union all "));

    /** Acknowledged, and not in the journals. */
    final List<String> lost = new ArrayList<>();

    /** In the journals more often than it was acknowledged. */
    final List<String> doubled = new ArrayList<>();

    static Audit of(Map<RunId, List<AnswerLog.Entry>> acknowledged, Connection database) throws SQLException {
        Set<RunId> runs = new HashSet<>(acknowledged.keySet());
        try (Statement sql = database.createStatement();
                ResultSet started = sql.executeQuery("select run_id from player.journal where seq = 1")) {
            while (started.next()) {
                runs.add(new RunId(started.getObject(1, UUID.class)));
            }
        }
        Audit audit = new Audit();
        try (PreparedStatement query = database.prepareStatement(COMMANDS)) {
            for (RunId run : runs) {
                audit.compare(run, acknowledged.getOrDefault(run, List.of()), journaled(query, run));
            }
        }
        return audit;
    }

    void compare(RunId run, List<AnswerLog.Entry> acknowledged, List<AnswerLog.Entry> journaled) {
        Map<AnswerLog.Entry, Integer> surplus = new HashMap<>();
        journaled.forEach(entry -> surplus.merge(entry, 1, Integer::sum));
        acknowledged.forEach(entry -> surplus.merge(entry, -1, Integer::sum));
        surplus.forEach((entry, more) -> {
            if (more != 0) {
                (more < 0 ? lost : doubled)
                        .add("run " + run + ", seq " + entry.seq() + ": "
                                + Objects.toString(entry.command(), "its start"));
            }
        });
    }

    private static List<AnswerLog.Entry> journaled(PreparedStatement query, RunId run) throws SQLException {
        query.setObject(1, run.value());
        query.setObject(2, run.value());
        List<AnswerLog.Entry> entries = new ArrayList<>();
        try (ResultSet rows = query.executeQuery()) {
            while (rows.next()) {
                int seq = rows.getInt(1);
                entries.add(new AnswerLog.Entry(
                        seq, seq == 0 ? null : GameCatalogue.INSTANCE.decodeCommand(rows.getString(2))));
            }
        }
        return entries;
    }
}
