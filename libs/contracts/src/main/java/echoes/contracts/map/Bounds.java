package echoes.contracts.map;

import java.util.ArrayList;
import java.util.List;

/** A rectangle of hexes: its first and last columns ({@link Hex#q}) and rows ({@link Hex#row}). */
public record Bounds(int west, int east, int north, int south) {
    public Bounds {
        if (east < west || south < north) {
            throw new IllegalArgumentException("Bounds must hold a hex");
        }
    }

    /** The least bounds that hold the hexes, and a margin of that many more on each side. */
    public static Bounds around(List<Hex> hexes, int margin) {
        var columns = hexes.stream().mapToInt(Hex::q).summaryStatistics();
        var rows = hexes.stream().mapToInt(Hex::row).summaryStatistics();
        return new Bounds(
                columns.getMin() - margin, columns.getMax() + margin, rows.getMin() - margin, rows.getMax() + margin);
    }

    public int columns() {
        return east - west + 1;
    }

    public int rows() {
        return south - north + 1;
    }

    public boolean contains(Hex hex) {
        return indexOf(hex.q(), hex.r()) >= 0;
    }

    /** Column by column, each from north to south. */
    public List<Hex> hexes() {
        List<Hex> all = new ArrayList<>(size());
        for (int index = 0; index < size(); index++) {
            all.add(hexAt(index));
        }
        return all;
    }

    int size() {
        return columns() * rows();
    }

    /** A hex's place in {@link #hexes}, or -1 outside. */
    int indexOf(int q, int r) {
        int row = r + (q >> 1);
        return q < west || q > east || row < north || row > south ? -1 : (q - west) * rows() + row - north;
    }

    int indexOf(Hex hex) {
        return indexOf(hex.q(), hex.r());
    }

    Hex hexAt(int index) {
        return Hex.inColumn(west + index / rows(), north + index % rows());
    }
}
