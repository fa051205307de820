package echoes.operations;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Json;
import echoes.tools.ToolFailure;
import java.io.BufferedOutputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** One snapshot of every service's schema, taken while people play. */
public final class Backup {
    private static final DateTimeFormatter NAME =
            DateTimeFormatter.ofPattern("'echoes-'yyyyMMdd-HHmmss'.zip'").withZone(ZoneOffset.UTC);

    private Backup() {}

    /** Returns the file, which appears only when complete. In a folder it is named by the time. */
    public static Path write(Installation installation, Path path) throws IOException {
        Path file = (Files.isDirectory(path) ? path.resolve(NAME.format(Instant.now())) : path).toAbsolutePath();
        Path folder = requireNonNull(file.getParent());
        if (Files.exists(file)) {
            throw new ToolFailure(file + " exists already; a backup never replaces a file");
        }
        if (!Files.isDirectory(folder) || !Files.isWritable(folder)) {
            throw new ToolFailure(folder + " is not a folder that can be written to");
        }
        // Like any temporary file it is readable by its owner alone, as the players' sign-ins must be.
        Path draft = Files.createTempFile(folder, ".backup", ".part");
        draft.toFile().deleteOnExit();
        try (FileOutputStream out = new FileOutputStream(draft.toFile());
                ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(out, 1 << 16))) {
            zip.setLevel(Deflater.BEST_SPEED);
            installation.sql.inTransaction(() -> copy(installation, zip));
            zip.finish();
            zip.flush();
            out.getFD().sync();
        }
        return Files.move(draft, file);
    }

    private static void copy(Installation installation, ZipOutputStream zip) throws SQLException, IOException {
        installation.sql.update("set transaction isolation level repeatable read, read only");
        BackupManifest contents = BackupManifest.of(installation.sql);
        // The gateway must not switch a projection to other tables while they are being copied.
        installation.sql.update("lock table " + contents.tableNames() + " in access share mode");
        zip.putNextEntry(new ZipEntry(BackupManifest.ENTRY));
        zip.write(Json.write(contents));
        // COPY writes a row at a time, and each write to the deflater is a native call.
        OutputStream rows = new BufferedOutputStream(zip, 1 << 16);
        installation.progress.begin("tables", contents.tables().size());
        for (BackupManifest.Table table : contents.tables()) {
            zip.putNextEntry(new ZipEntry(table.name()));
            table.copyOut(installation.sql, rows);
            rows.flush();
            installation.progress.advance(1);
        }
        installation.progress.end();
    }
}
