package echoes.chaos;

import echoes.contracts.Dice;
import echoes.eventsourcing.kafka.Cluster;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.operations.Installation;
import echoes.stack.Health;
import echoes.stack.Launcher;
import echoes.stack.Roles;
import echoes.stack.RunningStack;
import echoes.stack.RunningStack.Member;
import echoes.stack.Scaling;
import echoes.tools.Polling;
import echoes.tools.ProgressListener;
import echoes.tools.StackConnection;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The stack that a campaign has started for itself, with the means to inject faults into it. No other process is ever signalled. */
final class ChaosStack {

    static final int REPLICAS = 2;
    static final Duration TIMEOUT = Duration.ofMinutes(4);

    final Launcher launcher;
    final Dice dice;

    ChaosStack(Launcher launcher, Dice dice) {
        this.launcher = launcher;
        this.dice = dice;
    }

    RunningStack stack() {
        return RunningStack.in(launcher.data());
    }

    /** Any one replica. */
    Member member(String name) {
        return dice.pick(stack().processes().stream()
                .filter(member -> member.name().equals(name))
                .toList());
    }

    Cluster kafka() {
        return Cluster.at(stack().kafka());
    }

    Installation installation() {
        return new Installation(stack().connection(), ProgressListener.NOBODY);
    }

    SqlSession superuser() {
        return new StackConnection(kafka(), () -> stack().connect(Roles.SUPERUSER)).connect();
    }

    void await(String otherwise, Polling.Condition condition) throws InterruptedException {
        Polling.until(TIMEOUT, otherwise, () -> {
            if (!launcher.isRunning()) {
                throw new ToolFailure("the launcher has stopped; see " + launcher.log());
            }
            return condition.holds();
        });
    }

    void awaitHealthy() throws InterruptedException {
        await("the stack is not healthy", () -> {
            try {
                return Scaling.hasReached(stack(), REPLICAS) && Health.playable(stack());
            } catch (ToolFailure notStartedYet) {
                return false;
            }
        });
    }

    void awaitReplacementOf(Member old) throws InterruptedException {
        await(old.label() + " was not restarted", () -> !stack().processes().contains(old));
    }

    /** A process and all that it has started, such as PostgreSQL's backends. */
    static void signalAll(String signal, RunningStack.Pid process) throws IOException, InterruptedException {
        signal(signal, process.alive().stream().toList());
        signal(
                signal,
                process.alive().stream().flatMap(ProcessHandle::descendants).toList());
    }

    /** Passes over any that has ended. */
    static void signal(String signal, List<ProcessHandle> processes) throws IOException, InterruptedException {
        List<String> command = new ArrayList<>(List.of("bash", "-c", "kill -s \"$0\" \"$@\"", signal));
        processes.forEach(process -> command.add(Long.toString(process.pid())));
        new ProcessBuilder(command)
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
    }

    static void require(boolean seen, String otherwise) {
        if (!seen) {
            throw new ToolFailure(otherwise);
        }
    }
}
