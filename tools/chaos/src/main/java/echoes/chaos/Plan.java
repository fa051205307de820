package echoes.chaos;

import echoes.contracts.Dice;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a campaign must get through.
 *
 * @param outage how long a server is away
 * @param only if there are any, these faults take the place of the three goals
 */
public record Plan(
        String seed, int players, int faults, long actions, Duration soak, Duration outage, List<Fault> only) {
    private static final double SHARE_OF_CRASHES = 0.25;

    /** Each kind once, with the slowest first while there is little to republish, and then a seeded choice. */
    List<Fault> of(Fault.Stage stage) {
        List<Fault> kinds =
                Stream.of(Fault.values()).filter(fault -> fault.stage == stage).toList();
        int crashes = (int) (faults * SHARE_OF_CRASHES);
        int count = stage == Fault.Stage.CRASHES ? crashes : faults - crashes;
        List<Fault> chosen = new ArrayList<>(kinds);
        chosen.sort(Comparator.comparing(fault -> fault.weight > 0));
        Dice dice = Dice.of(seed, "faults of " + stage, 0);
        while (chosen.size() < count) {
            chosen.add(dice.pick(kinds, fault -> fault.weight));
        }
        return chosen;
    }

    /** The gateways' limit is lowered only for an overload, since one gateway could not then take over from the other. */
    Map<String, String> settings(boolean forOverload) {
        Map<String, String> settings =
                new HashMap<>(Map.of("ECHOES_MOVEMENT_COOLDOWN", "0s", "ECHOES_RATE_LIMIT_ENABLED", "false"));
        if (forOverload) {
            settings.put("ECHOES_ACTIONS_IN_HAND", Integer.toString(actionsInHand()));
        }
        return settings;
    }

    /** For each of the two gateways. Together they admit a third more than the usual players. */
    int actionsInHand() {
        return players * 2 / 3;
    }
}
