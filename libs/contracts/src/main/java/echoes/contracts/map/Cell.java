package echoes.contracts.map;

/**
 * One hex of a grid.
 *
 * @param obstacle the cost of entering it, or {@link Obstacles#IMPASSABLE}
 */
public record Cell(Hex coords, Terrain type, int obstacle) {
    public Point position() {
        return coords.position();
    }

    public boolean passable() {
        return obstacle != Obstacles.IMPASSABLE;
    }
}
