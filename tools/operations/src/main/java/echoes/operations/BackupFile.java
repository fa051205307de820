package echoes.operations;

import echoes.contracts.Json;
import echoes.tools.ToolFailure;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipInputStream;

/** A backup's file, which has been read to its end and found whole. */
public final class BackupFile {
    interface TableReader {
        void read(BackupManifest.Table table, InputStream rows) throws SQLException, IOException;
    }

    private static final int MAX_CONTENTS_BYTES = 1 << 20;

    private final Path file;
    private final BackupManifest contents;

    private BackupFile(Path file, BackupManifest contents) {
        this.file = file;
        this.contents = contents;
    }

    /** Takes the file, or a folder with one backup in it. */
    public static BackupFile open(Path path) throws SQLException, IOException {
        Path file = Files.isDirectory(path) ? onlyBackupIn(path) : path;
        if (!Files.isRegularFile(file)) {
            throw new ToolFailure("there is no backup at " + file);
        }
        try (ZipInputStream zip = unzip(file)) {
            expect(zip, BackupManifest.ENTRY);
            BackupFile archive =
                    new BackupFile(file, Json.read(zip.readNBytes(MAX_CONTENTS_BYTES), BackupManifest.class));
            archive.forEachTable((_, rows) -> rows.transferTo(OutputStream.nullOutputStream()));
            return archive;
        } catch (ZipException | EOFException | UncheckedIOException damage) {
            throw new ToolFailure(file + " is damaged, or is not a backup: " + damage.getMessage(), damage);
        }
    }

    BackupManifest contents() {
        return contents;
    }

    /** Reading an entry to its end checks its checksum. */
    void forEachTable(TableReader reader) throws SQLException, IOException {
        try (ZipInputStream zip = unzip(file)) {
            expect(zip, BackupManifest.ENTRY);
            for (BackupManifest.Table table : contents.tables()) {
                expect(zip, table.name());
                reader.read(table, zip);
            }
        }
    }

    private static void expect(ZipInputStream zip, String name) throws IOException {
        ZipEntry entry = zip.getNextEntry();
        if (entry == null || !entry.getName().equals(name)) {
            throw new ZipException(name + " is not where it should be");
        }
    }

    private static ZipInputStream unzip(Path file) throws IOException {
        return new ZipInputStream(new BufferedInputStream(Files.newInputStream(file), 1 << 16));
    }

    private static Path onlyBackupIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            List<Path> backups = files.filter(
                            file -> file.getFileName().toString().matches("echoes-.*\\.zip"))
                    .toList();
            if (backups.size() != 1) {
                throw new ToolFailure(folder + " holds " + backups.size() + " backups; name the file to restore");
            }
            return backups.getFirst();
        }
    }
}
