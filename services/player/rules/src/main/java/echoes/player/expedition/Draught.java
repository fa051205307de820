package echoes.player.expedition;

import echoes.contracts.gamedata.PlayerData;
import echoes.contracts.map.Hex;
import echoes.contracts.map.HexGrid;
import echoes.contracts.map.Point;
import echoes.player.sailor.Delve;
import echoes.player.sailor.Sailor;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** The wind in an expedition. It makes upwind steps cost more, and carries smoke, which tires but hides the player. */
public final class Draught {

    /** Smoke comes in puffs: one hex in this many is clear, and the gap drifts a hex with each step. */
    public static final int PUFF = 3;

    private Draught() {}

    public static boolean upwind(Sailor sailor, Hex from, Hex to) {
        return from.stepsUpwind(to, sailor.horizon().air().wind());
    }

    public static List<Hex> smoke(Sailor sailor) {
        return smokeAfter(sailor, 0);
    }

    /** The hexes under smoke once the player has taken that many more steps. A wall stops a plume. */
    public static List<Hex> smokeAfter(Sailor sailor, int steps) {
        Delve delve = sailor.delve();
        double angle = StrictMath.toRadians(sailor.horizon().air().wind().degrees());
        double dx = StrictMath.cos(angle) * Hex.ROW_PX;
        double dy = StrictMath.sin(angle) * Hex.ROW_PX;
        HexGrid grid = delve.map().grid();
        List<Hex> smoke = new ArrayList<>();
        for (Hex vent : delve.map().vents()) {
            Point source = vent.position();
            for (int drift = 0; drift <= sailor.data().player().exploring().plume(); drift++) {
                Hex hex = Hex.containing(source.x() + dx * drift, source.y() + dy * drift);
                if (grid.at(hex).filter(cell -> !cell.type().blocksSight()).isEmpty()) {
                    break;
                }
                if (drift == 0 || Math.floorMod(drift - delve.patrols().steps() - steps, PUFF) != 0) {
                    smoke.add(hex);
                }
            }
        }
        return smoke;
    }

    /** The stamina for a step: the ground's cost, plus any for wind and smoke. It is empty if the way is shut. */
    public static OptionalInt stepCost(Sailor sailor, Hex from, Hex to, List<Hex> smoke) {
        OptionalInt ground = sailor.delve().map().grid().stepCost(from, to);
        PlayerData.Exploring exploring = sailor.data().player().exploring();
        return ground.isEmpty()
                ? ground
                : OptionalInt.of(ground.getAsInt()
                        + (upwind(sailor, from, to) ? exploring.upwindStamina() : 0)
                        + (smoke.contains(to) ? exploring.smokeStamina() : 0));
    }
}
