package echoes.analysis.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** A record's values, in UTF-8 as Kafka and the files hold them, so that an export seldom has to make a string. */
@SuppressWarnings("EnumOrdinal") // An array by ordinal is a third of the size of an EnumMap.
public final class Cells {
    private final byte[] @Nullable [] values = new byte[Column.ALL.size()][];

    public byte @Nullable [] get(Column column) {
        return values[column.ordinal()];
    }

    void set(Column column, byte @Nullable [] value) {
        values[column.ordinal()] = value;
    }

    static Cells of(Map<String, Object> attributes, byte[] data) {
        Cells cells = new Cells();
        attributes.forEach((key, value) -> {
            Column column = Column.withKey(key);
            if (column != null) {
                cells.set(column, value.toString().getBytes(UTF_8));
            }
        });
        cells.set(Column.DATA, data);
        return cells;
    }

    byte[] required(Column column) {
        byte[] value = get(column);
        if (value == null) {
            throw new IllegalArgumentException(column.key() + " is missing");
        }
        return value;
    }

    public String text(Column column) {
        return new String(required(column), UTF_8);
    }

    int number(Column column) {
        String text = text(column);
        try {
            char first = text.isEmpty() ? ' ' : text.charAt(0);
            // The digits go into JSON as they are, where a sign or a leading zero would not be a number.
            if (text.equals("0") || (first >= '1' && first <= '9' && text.length() == required(column).length)) {
                return Integer.parseInt(text);
            }
        } catch (NumberFormatException malformed) {
            // Refused below.
        }
        throw new IllegalArgumentException(
                column.key() + " is not a whole number in plain digits: " + EventDataCheck.quoted(text));
    }

    int bytes() {
        int bytes = 0;
        for (byte[] value : values) {
            bytes += value == null ? 0 : value.length;
        }
        return bytes;
    }

    int checksum() {
        CRC32C crc = new CRC32C();
        for (byte[] value : values) {
            if (value != null) {
                crc.update(value);
            }
        }
        return (int) crc.getValue();
    }
}
