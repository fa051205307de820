package echoes.simulator;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonProperty;
import echoes.contracts.gamedata.WorldData;
import echoes.simulator.bot.BotKind;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Measures the game against its targets, with every bot and every ship on the same seeds. */
public final class Balance {
    /** A rate this many standard errors out is taken to be wrong, rather than unlucky. */
    private static final double MOST_STANDARD_ERRORS = 3.5;

    public record Finding(String measure, double value, double least, double most) {
        @JsonProperty
        public boolean met() {
            return value >= least && value <= most;
        }
    }

    private final Map<BotKind, List<GameResult>> byBot = new EnumMap<>(BotKind.class);
    private final Map<String, List<GameResult>> byShip = new TreeMap<>();

    private Balance() {}

    /** How many runs are played for each seed. */
    public static int runsPerSeed(LocalGame.Rules rules) {
        return BotKind.values().length + rules.data().world().ships().size() - 1;
    }

    public static List<Finding> measure(LocalGame.Rules rules, String seed, int seeds, Runnable afterEach) {
        Balance balance = new Balance();
        for (BotKind bot : BotKind.values()) {
            Simulation simulation = new Simulation(rules, bot, null);
            balance.byBot.put(bot, simulation.runs(seed, seeds, afterEach).toList());
        }
        WorldData world = rules.data().world();
        for (String ship : world.ships().keySet()) {
            List<GameResult> runs = ship.equals(world.defaultShip())
                    ? balance.of(BotKind.PLANNER)
                    : new Simulation(rules, BotKind.PLANNER, ship)
                            .runs(seed, seeds, afterEach)
                            .toList();
            balance.byShip.put(ship, runs);
        }
        return balance.findings();
    }

    private List<Finding> findings() {
        List<GameResult> planner = of(BotKind.PLANNER);
        List<GameResult> wins = planner.stream().filter(GameResult::won).toList();
        List<Finding> found = new ArrayList<>();
        found.add(new Finding("random bot wins, %", winRate(of(BotKind.RANDOM)), 0, 2));
        found.add(new Finding("greedy bot wins, %", winRate(of(BotKind.GREEDY)), 10, 30));
        byShip.forEach(
                (ship, runs) -> found.add(new Finding("planner wins in the " + ship + ", %", winRate(runs), 45, 75)));
        DoubleSummaryStatistics ships =
                byShip.values().stream().mapToDouble(Balance::winRate).summaryStatistics();
        found.add(new Finding("best ship less worst, points", ships.getMax() - ships.getMin(), 0, 10));
        long stuck = everyRun().filter(run -> run.ending() == null).count();
        found.add(new Finding("stuck runs", (double) stuck, 0, 0));
        found.add(new Finding("sailing weeks saved by reading the wind, %", sailingSaved(), 10, 100));
        double damageSaved = 100 - 100 * damagePerFight(planner) / damagePerFight(of(BotKind.ALWAYS_ATTACKS));
        found.add(new Finding("damage a fight saved by reading intents, %", damageSaved, 25, 100));
        found.add(new Finding("worst encounter rate, standard errors out", worstRate(), 0, MOST_STANDARD_ERRORS));
        double millis = sum(wins, GameResult::millis);
        found.add(new Finding("planner's win, mean minutes", millis / wins.size() / 60_000, 20, 30));
        found.add(new Finding("of that on cooldowns, %", 100 * sum(wins, GameResult::waitedMillis) / millis, 0, 33));
        return found;
    }

    /** Compares only the seeds that both bots won, so that each sailed a whole voyage. */
    private double sailingSaved() {
        double reading = 0;
        double blind = 0;
        for (int seed = 0; seed < of(BotKind.PLANNER).size(); seed++) {
            GameResult one = of(BotKind.PLANNER).get(seed);
            GameResult other = of(BotKind.WIND_BLIND).get(seed);
            if (one.won() && other.won()) {
                reading += one.statistics().weeksSailed();
                blind += other.statistics().weeksSailed();
            }
        }
        return 100 - 100 * reading / blind;
    }

    /** Counts only the planner's rolls, since bots on the same seed draw the same dice and are not independent. */
    private double worstRate() {
        Map<Double, GameResult.Rolls> all = new HashMap<>();
        of(BotKind.PLANNER)
                .forEach(run -> run.rolls().forEach((rate, rolls) -> all.merge(rate, rolls, GameResult.Rolls::plus)));
        return all.entrySet().stream()
                .mapToDouble(entry -> {
                    double expected = entry.getKey() * entry.getValue().made();
                    double off = Math.abs(entry.getValue().ambushes() - expected);
                    return off == 0 ? 0 : off / Math.sqrt(expected * (1 - entry.getKey()));
                })
                .max()
                .orElse(0);
    }

    private Stream<GameResult> everyRun() {
        return Stream.concat(
                        byBot.values().stream(),
                        byShip.values().stream().filter(runs -> !runs.equals(of(BotKind.PLANNER))))
                .flatMap(List::stream);
    }

    private List<GameResult> of(BotKind bot) {
        return requireNonNull(byBot.get(bot));
    }

    private static double winRate(List<GameResult> runs) {
        return 100 * sum(runs, run -> run.won() ? 1 : 0) / runs.size();
    }

    private static double damagePerFight(List<GameResult> runs) {
        return sum(runs, run -> run.statistics().damageTaken())
                / sum(runs, run -> run.statistics().ambushes());
    }

    private static double sum(List<GameResult> runs, ToDoubleFunction<GameResult> part) {
        return runs.stream().mapToDouble(part).sum();
    }
}
