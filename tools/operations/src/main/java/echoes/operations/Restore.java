package echoes.operations;

import echoes.eventsourcing.kafka.Topics;
import echoes.stack.Distribution;
import echoes.stack.LocalStack;
import echoes.stack.StackFailure;
import echoes.stack.StackOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import java.util.stream.Stream;

/** Loads a backup into an installation with no game in it, and publishes it into new topics. Nothing is decided again. */
public final class Restore {
    /** The one table that a service fills by merely starting. */
    private static final String GAMEDATA = "player.gamedata";

    private Restore() {}

    /** Starts a stack on the folder, for its services to make their tables, and stops it again. */
    public static long intoFolder(BackupFile archive, Path folder, Reporter reporter)
            throws SQLException, IOException, InterruptedException {
        if (Files.isDirectory(folder)) {
            try (Stream<Path> files = Files.list(folder)) {
                if (files.findAny().isPresent()) {
                    throw new StackFailure(folder + " is not empty; restore into a new folder, named with --data");
                }
            }
        }
        // These processes live for seconds, so the optimising compiler would only slow them.
        StackOptions options =
                StackOptions.isolated(folder, Map.of("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1"), null);
        try (LocalStack stack = LocalStack.start(Distribution.current(), options, reporter::say)) {
            stack.setTemporary(true);
            stack.stopServices();
            try (Installation installation = Installation.of(stack.running(), reporter)) {
                long events = into(archive, new Republish(installation, LocalStack.PARTITIONS));
                stack.setTemporary(false);
                return events;
            }
        }
    }

    /** Returns the number of events restored. */
    public static long into(BackupFile archive, Republish republish) throws SQLException, InterruptedException {
        Installation installation = republish.installation();
        BackupManifest here = BackupManifest.of(installation.sql);
        // This also means that no name from the file reaches SQL unless the database has it.
        if (!here.holdsAllOf(archive.contents())) {
            throw new StackFailure(
                    "the backup has tables or columns that this version lacks; restore it with the version that made it, or a later one");
        }
        requireEmpty(installation.sql, here);
        return republish.replacing(
                Topics.ALL,
                () -> installation.sql.inTransaction(() -> {
                    installation.sql.update("lock table " + here.tableNames());
                    requireEmpty(installation.sql, here);
                    installation.sql.update("delete from " + GAMEDATA);
                    installation.sql.updateAllServices("delete from %1$s.parked");
                    load(archive, installation);
                }));
    }

    private static void load(BackupFile archive, Installation installation) throws SQLException {
        try (Reporter.Bar bar =
                installation.reporter.bar("tables", archive.contents().tables().size())) {
            archive.forEachTable((table, rows) -> {
                installation.sql.copier().copyIn(table.copy("from stdin"), rows);
                installation.sql.update("analyze " + table.name());
                bar.add(1);
            });
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static void requireEmpty(SqlSession sql, BackupManifest contents) throws SQLException {
        for (BackupManifest.Table table : contents.tables()) {
            if (!table.name().equals(GAMEDATA)
                    && sql.number("select exists (select from " + table.name() + ")::int") > 0) {
                throw new StackFailure(table.name() + " is not empty; restore only into a new installation");
            }
        }
    }
}
