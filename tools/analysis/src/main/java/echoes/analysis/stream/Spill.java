package echoes.analysis.stream;

import echoes.analysis.TempFolder;
import echoes.eventsourcing.RunId;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Rows set aside on disk, by run. */
final class Spill implements AutoCloseable {
    private record Piece(long start, int length) {}

    private static final int ABSENT = -1;

    private final TempFolder temp = new TempFolder();
    private final RandomAccessFile file =
            new RandomAccessFile(temp.resolve("runs").toFile(), "rw");
    private final Map<RunId, List<Piece>> pieces = new HashMap<>();

    Spill() throws IOException {}

    void put(RunId run, List<Row> rows) {
        if (rows.isEmpty()) {
            return;
        }
        byte[] piece = new byte
                [rows.stream()
                        .mapToInt(row -> row.cells().bytes() + Column.ALL.size() * Integer.BYTES)
                        .sum()];
        ByteBuffer bytes = ByteBuffer.wrap(piece);
        for (Row row : rows) {
            for (Column column : Column.ALL) {
                byte[] value = row.cells().get(column);
                if (value == null) {
                    bytes.putInt(ABSENT);
                } else {
                    bytes.putInt(value.length).put(value);
                }
            }
        }
        try {
            file.seek(file.length());
            pieces.computeIfAbsent(run, _ -> new ArrayList<>()).add(new Piece(file.length(), piece.length));
            file.write(piece);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    List<Row> take(RunId run) {
        List<Row> rows = new ArrayList<>();
        for (Piece piece : Objects.requireNonNullElse(pieces.remove(run), List.<Piece>of())) {
            ByteBuffer bytes = read(piece);
            while (bytes.hasRemaining()) {
                Cells cells = new Cells();
                for (Column column : Column.ALL) {
                    int length = bytes.getInt();
                    if (length != ABSENT) {
                        byte[] value = new byte[length];
                        bytes.get(value);
                        cells.set(column, value);
                    }
                }
                rows.add(Row.of(cells));
            }
        }
        return rows;
    }

    private ByteBuffer read(Piece piece) {
        try {
            byte[] bytes = new byte[piece.length()];
            file.seek(piece.start());
            file.readFully(bytes);
            return ByteBuffer.wrap(bytes);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void close() throws IOException {
        try (temp) {
            file.close();
        }
    }
}
