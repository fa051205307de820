package echoes.contracts;

import java.util.List;

/** The deciding services' names, as events carry them. */
public final class Services {
    public static final String PLAYER = "player";
    public static final String WORLD = "world";
    public static final String MAPGEN = "mapgen";
    public static final String COMBAT = "combat";

    public static final List<String> DECIDING = List.of(MAPGEN, WORLD, PLAYER, COMBAT);

    private Services() {}
}
