package echoes.stack;

import echoes.stack.RunningStack.Member;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;

/** The processes of a launcher that was killed. Their tethers are stopping them, but they may not have gone yet. */
final class OrphanProcesses {
    private static final Duration TIMEOUT = Duration.ofSeconds(15);

    private OrphanProcesses() {}

    static void clear(Path data, Consumer<String> progress) throws InterruptedException {
        // If the recorded launcher is alive, this folder is a copy of its folder, and its processes must be left alone.
        List<Member> left = RunningStack.lastIn(data).stream()
                .filter(stack -> stack.launcher().alive().isEmpty())
                .flatMap(stack -> stack.processes().stream())
                .filter(OrphanProcesses::isRunning)
                .toList();
        if (left.isEmpty()) {
            return;
        }
        progress.accept("Waiting for the last stack on this folder to stop");
        // Kafka and PostgreSQL get time to close their files. The services have no files, and are killed at once.
        left.stream()
                .filter(member -> LocalStack.SERVICES.contains(member.name()))
                .forEach(OrphanProcesses::kill);
        awaitExit(left);
        left.forEach(OrphanProcesses::kill);
        awaitExit(left);
    }

    private static void awaitExit(List<Member> members) throws InterruptedException {
        long deadline = System.nanoTime() + TIMEOUT.toNanos();
        while (members.stream().anyMatch(OrphanProcesses::isRunning) && System.nanoTime() - deadline < 0) {
            Thread.sleep(50);
        }
    }

    private static boolean isRunning(Member member) {
        return member.process().alive().isPresent();
    }

    private static void kill(Member member) {
        member.process().alive().ifPresent(ProcessHandle::destroyForcibly);
    }
}
