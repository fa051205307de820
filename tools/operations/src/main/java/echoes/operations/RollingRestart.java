package echoes.operations;

import echoes.stack.Health;
import echoes.stack.RunningStack;
import echoes.stack.RunningStack.Member;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;

/** Restarts a local stack's services one process at a time, as a cluster rolls out a new version. */
public final class RollingRestart {
    private RollingRestart() {}

    public static void run(RunningStack stack, Reporter reporter) throws SQLException, InterruptedException {
        Path data = Path.of(stack.data());
        for (Member old : stack.services()) {
            reporter.say("Restarting " + old.label());
            old.process().alive().ifPresent(ProcessHandle::destroy);
            Waiting.until(Duration.ofMinutes(3), old.label() + " is not ready", () -> {
                RunningStack now = RunningStack.in(data);
                return now.services().stream()
                        .anyMatch(member ->
                                member.label().equals(old.label()) && !member.equals(old) && Health.ready(now, member));
            });
        }
    }
}
