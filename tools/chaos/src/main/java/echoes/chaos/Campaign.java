package echoes.chaos;

import echoes.analysis.verify.Verdict;
import echoes.analysis.verify.Verifier;
import echoes.contracts.Dice;
import echoes.contracts.command.Origin;
import echoes.eventsourcing.postgres.SessionPool;
import echoes.load.Gateways;
import echoes.load.Script;
import echoes.load.ScriptedPlayer;
import echoes.stack.Distribution;
import echoes.stack.Launcher;
import echoes.stack.LocalStack;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Bots play on a stack with two replicas through a plan's faults. Then all that they were told is checked. */
public final class Campaign {
    private static final int RESUMES_WITHIN_SECONDS = 10;
    private static final int RECONNECTS_WITHIN_SECONDS = 30;
    private static final Duration ENOUGH_TO_STALL = Duration.ofMinutes(20);

    private final Plan plan;
    private final ChaosStack target;
    private final AnswerLog answers;
    private final Consumer<String> progress;
    private final long startNanos = System.nanoTime();
    private final Map<String, List<Double>> longestWaits = new TreeMap<>();
    private final List<String> problems = new ArrayList<>();
    private List<Long> memoryMb = List.of();
    private int injected;

    private Campaign(Plan plan, ChaosStack target, AnswerLog answers, Consumer<String> progress) {
        this.plan = plan;
        this.target = target;
        this.answers = answers;
        this.progress = progress;
    }

    /** The folder is deleted afterwards, unless it is to be kept or there was a problem. */
    public static Findings run(Plan plan, Path folder, boolean keep, Consumer<String> progress)
            throws IOException, InterruptedException {
        Map<String, String> settings = new HashMap<>(plan.settings(plan.only().contains(Fault.OVERLOAD)));
        // A dozen JVMs that keep being killed would spend the machine on the optimising compiler. The soak has it.
        settings.put("JDK_JAVA_OPTIONS", "-XX:TieredStopAtLevel=1");
        progress.accept("Starting a stack in " + folder + "; the seed is " + plan.seed());
        try (Launcher launcher = new Launcher(Distribution.current(), folder, ChaosStack.REPLICAS, settings)) {
            launcher.start();
            Findings findings;
            try (AnswerLog answers = new AnswerLog(folder.resolve("answers.tsv"));
                    Gateways gateways = new Gateways(launcher.url())) {
                findings = new Campaign(
                                plan, new ChaosStack(launcher, Dice.of(plan.seed(), "victims", 0)), answers, progress)
                        .play(gateways);
            }
            if (!keep && findings.problems().isEmpty()) {
                launcher.discard();
            }
            return findings;
        }
    }

    private Findings play(Gateways gateways) throws IOException, InterruptedException {
        ScriptedPlayer.Setup setup = new ScriptedPlayer.Setup(
                gateways, Script.several(plan.seed()), Origin.HUMAN, answers, ChaosStack.TIMEOUT.plus(plan.outage()));
        target.awaitHealthy();
        try (Players players = new Players(target, setup, plan.players())) {
            FaultInjector faultInjector = new FaultInjector(plan, target, players, answers);
            players.awaitPlay();
            int cutOff = 0;
            try {
                if (plan.only().isEmpty()) {
                    if (!Distribution.current().hasClassArchives()) {
                        // Stopping writes them, and every process that is killed from here on comes back in half the
                        // time.
                        target.launcher.start();
                        target.awaitHealthy();
                    }
                    injectEach(plan.of(Fault.Stage.CRASHES), faultInjector);
                    soak(faultInjector, players);
                    requireQuickRecoveries();
                } else {
                    injectEach(plan.only(), faultInjector);
                }
                cutOff = faultInjector.stalled.cutOff();
                ChaosStack.require(
                        cutOff > 0 || !plan.only().isEmpty() || plan.soak().compareTo(ENOUGH_TO_STALL) < 0,
                        "no unread stream fell far enough behind to be judged");
            } catch (IOException | RuntimeException failure) {
                problems.add(describe(failure));
            }
            return check(players.finish(), cutOff);
        }
    }

    /** The faults are spread over its length. */
    private void soak(FaultInjector faultInjector, Players players) throws IOException, InterruptedException {
        if (!problems.isEmpty()) {
            return;
        }
        target.launcher.start(plan.settings(true));
        target.awaitHealthy();
        players.awaitPlay();
        List<Fault> faults = plan.of(Fault.Stage.SOAK);
        long start = System.nanoTime();
        try (MemoryWatch memory = new MemoryWatch(target.stack())) {
            for (int i = 0; i < faults.size() && problems.isEmpty(); i++) {
                injectEach(List.of(faults.get(i)), faultInjector);
                players.play(
                        plan.soak().multipliedBy(i + 1).dividedBy(faults.size()).minusNanos(System.nanoTime() - start));
            }
            while (problems.isEmpty() && answers.count() < plan.actions()) {
                players.play(Duration.ofSeconds(10));
                progress.accept("%,d actions".formatted(answers.count()));
            }
            memoryMb = memory.eachMinute();
            problems.addAll(memory.problems());
        }
    }

    /** Stops at the first that the stack does not come through, so that its logs end with the cause. */
    private void injectEach(List<Fault> faults, FaultInjector faultInjector) throws InterruptedException {
        for (int i = 0; i < faults.size() && problems.isEmpty(); i++) {
            Fault fault = faults.get(i);
            answers.takeLongestWaitSeconds();
            try {
                faultInjector.inject(fault);
            } catch (IOException | RuntimeException failure) {
                problems.add(fault + ": " + describe(failure));
                progress.accept(problems.getLast());
                return;
            }
            double waited = answers.takeLongestWaitSeconds();
            longestWaits
                    .computeIfAbsent(fault.toString(), _ -> new ArrayList<>())
                    .add(waited);
            progress.accept("%5d s  fault %3d  %-21s slowest action %5.1f s  %,11d actions"
                    .formatted(seconds(), ++injected, fault, waited, answers.count()));
        }
    }

    private Findings check(List<String> stuck, int cutOff) throws IOException, InterruptedException {
        progress.accept("Comparing the answers with the journals, and verifying");
        StackConnection stack = target.stack().connection();
        Audit audit;
        try (SessionPool database = stack.pool()) {
            audit = Audit.of(answers.byRun(), StackConnection.journals(database));
        }
        Verdict verdict = Verifier.verify(stack, Set.of(), ProgressListener.NOBODY);
        note("lost", audit.lost);
        note("doubled", audit.doubled);
        note("stuck", stuck);
        note("damaged", verdict.damaged());
        note("badly answered", answers.problems());
        return new Findings(
                plan.seed(),
                seconds(),
                answers.count(),
                verdict.runs(),
                verdict.events(),
                audit.lost.size(),
                audit.doubled.size(),
                stuck.size(),
                answers.statuses(),
                longestWaits,
                memoryMb,
                cutOff,
                problems);
    }

    /** Not in the short form, which runs among tests on a machine that may be busy. */
    private void requireQuickRecoveries() {
        LocalStack.SERVICES.forEach(service -> requireWaitsOfAtMost(RESUMES_WITHIN_SECONDS, "kill_" + service));
        requireWaitsOfAtMost(RECONNECTS_WITHIN_SECONDS, Fault.SILENT_CONNECTIONS.toString());
    }

    private void requireWaitsOfAtMost(int seconds, String fault) {
        double slowest = longestWaits.getOrDefault(fault, List.of()).stream().reduce(0.0, Math::max);
        if (slowest > seconds) {
            problems.add("an action waited " + slowest + " s after " + fault);
        }
    }

    private static String describe(Exception failure) {
        return failure instanceof ToolFailure
                ? String.valueOf(failure.getMessage())
                : failure + (failure.getCause() == null ? "" : " (" + failure.getCause() + ")");
    }

    private void note(String kind, List<?> cases) {
        if (!cases.isEmpty()) {
            problems.add(cases.size() + " " + kind + ", such as " + cases.getFirst());
        }
    }

    private long seconds() {
        return Duration.ofNanos(System.nanoTime() - startNanos).toSeconds();
    }
}
