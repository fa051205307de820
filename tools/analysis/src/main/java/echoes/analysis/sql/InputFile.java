package echoes.analysis.sql;

import echoes.analysis.DuckDb;
import echoes.analysis.TempFolder;
import echoes.analysis.export.Output;
import echoes.analysis.stream.Column;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.ExportFiles;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.eventsourcing.RunId;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The Parquet file that the views read. It may hold more than is selected, since the views select. */
final class InputFile {
    /** They say whose a run is and what its places are, which its later events need. */
    private static final Set<String> CONTEXT = Set.of("ChartGenerated", "TownGenerated");

    private InputFile() {}

    /** The user's own file if it is as an export wrote it, and otherwise a checked copy. */
    static Path of(Source source, Selection selection, Connection duck, TempFolder temp) throws IOException {
        Optional<Path> own = source instanceof ExportFiles exports ? exports.onlyParquet() : Optional.empty();
        if (own.isPresent() && isAsWritten(own.get(), duck)) {
            return own.get();
        }
        Path copy = temp.resolve("events.parquet");
        Set<RunId> unwanted = new HashSet<>();
        Output.to(copy)
                .write(EventHistory.asItIs(source, selection.runs())
                        .map(rows -> rows.stream()
                                .filter(row -> mayBeNeeded(row, selection, unwanted))
                                .toList()));
        return copy;
    }

    /** Files may come in any order, so a run is kept until its first event rules it out. */
    private static boolean mayBeNeeded(Row row, Selection selection, Set<RunId> unwanted) {
        if (row.seq() == 1 && selection.goesByStart() && !selection.wantsStart(row)) {
            unwanted.add(row.run());
        }
        return row.seq() <= 1
                || (!unwanted.contains(row.run()) && (CONTEXT.contains(row.type()) || selection.wantsTypeAndTime(row)));
    }

    /** Another tool may have changed the columns' types, or joined exports that overlap. */
    private static boolean isAsWritten(Path file, Connection duck) {
        try (Statement statement = duck.createStatement()) {
            Map<String, String> types = DuckDb.columnTypes(duck, file);
            return Column.ALL.stream().allMatch(column -> column.sqlType().equals(types.get(column.key())))
                    && !statement
                            .executeQuery("select subject from " + DuckDb.parquet(file)
                                    + " group by subject having count(seq) > count(distinct seq)")
                            .next();
        } catch (SQLException unreadable) {
            // Copying it names the fault.
            return false;
        }
    }
}
