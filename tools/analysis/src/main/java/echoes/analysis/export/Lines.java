package echoes.analysis.export;

import echoes.analysis.stream.Row;
import java.util.Arrays;
import java.util.List;

/** A format with one line for each row. */
abstract class Lines {
    private byte[] buffer = new byte[0];
    private int length;

    abstract void write(Row row);

    /** For one batch, on one thread. */
    final byte[] encode(List<Row> rows) {
        buffer = new byte[rows.size() * 640];
        rows.forEach(this::write);
        return bytes();
    }

    final byte[] bytes() {
        return Arrays.copyOf(buffer, length);
    }

    final void put(byte[] bytes) {
        put(bytes, 0, bytes.length);
    }

    final void put(byte[] bytes, int from, int to) {
        reserve(to - from);
        System.arraycopy(bytes, from, buffer, length, to - from);
        length += to - from;
    }

    final void put(char ascii) {
        reserve(1);
        buffer[length++] = (byte) ascii;
    }

    private void reserve(int more) {
        if (length + more > buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * (length + more));
        }
    }
}
