package echoes.cli.operations;

import echoes.stack.Health;
import echoes.stack.RunningStack;
import echoes.stack.RunningStack.Member;
import echoes.tools.Polling;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** Restarts a local stack as a cluster rolls out a new version: all services at once, and one replica of each at a time. */
final class RollingRestart {
    private RollingRestart() {}

    static void run(RunningStack stack) throws InterruptedException {
        Path data = Path.of(stack.data());
        for (int replica : stack.services().stream()
                .map(Member::replica)
                .distinct()
                .sorted()
                .toList()) {
            System.err.println("Restarting replica " + replica + " of each service");
            List<Member> wave = stack.services().stream()
                    .filter(member -> member.replica() == replica)
                    .toList();
            wave.forEach(old -> old.process().alive().ifPresent(ProcessHandle::destroy));
            for (Member old : wave) {
                Polling.until(
                        Duration.ofMinutes(3),
                        old.label() + " is not ready",
                        () -> isReplaced(old, RunningStack.in(data)));
            }
        }
    }

    private static boolean isReplaced(Member old, RunningStack now) {
        return now.services().stream()
                .anyMatch(member ->
                        member.label().equals(old.label()) && !member.equals(old) && Health.ready(now, member));
    }
}
