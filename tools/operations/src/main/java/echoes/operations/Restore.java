package echoes.operations;

import echoes.eventsourcing.kafka.Topics;
import echoes.projections.ProjectionAdmin;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.List;

/** Loads a backup into an installation with no game in it, and publishes it into new topics. Nothing is decided again. */
public final class Restore {
    private Restore() {}

    /** Returns the number of events restored. */
    public static long into(BackupFile archive, Republish republish) throws InterruptedException {
        Installation installation = republish.installation();
        BackupManifest here = BackupManifest.of(installation.sql);
        // This also means that no name from the file reaches SQL unless the database has it.
        if (!here.holdsAllOf(archive.contents())) {
            throw new ToolFailure(
                    "the backup has tables or columns that this version lacks; restore it with the version that made it, or a later one");
        }
        requireEmpty(installation, here);
        return republish.replacing(
                Topics.ALL,
                () -> installation.sql.inTransaction(() -> {
                    installation.sql.update("lock table " + here.tableNames());
                    requireEmpty(installation, here);
                    filledAtStart(installation).forEach(table -> installation.sql.update("delete from " + table));
                    installation.parked().delete(installation.parked().ids());
                    load(archive, installation);
                    installation.projections().afterRestore();
                }));
    }

    private static void load(BackupFile archive, Installation installation) throws SQLException {
        installation.progress.begin("tables", archive.contents().tables().size());
        try {
            archive.forEachTable((table, rows) -> {
                table.copyIn(installation.sql, rows);
                installation.sql.update("analyze " + table.name());
                installation.progress.advance(1);
            });
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The tables that the services fill by merely starting. */
    private static List<String> filledAtStart(Installation installation) {
        return List.of(installation.bundles().name(), ProjectionAdmin.VERSIONS);
    }

    private static void requireEmpty(Installation installation, BackupManifest contents) {
        for (BackupManifest.Table table : contents.tables()) {
            if (!filledAtStart(installation).contains(table.name())
                    && installation.sql.number("select exists (select from " + table.name() + ")::int") > 0) {
                throw new ToolFailure(table.name() + " is not empty; restore only into a new installation");
            }
        }
    }
}
