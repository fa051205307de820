package echoes.stack;

import echoes.stack.RunningStack.Member;
import echoes.stack.RunningStack.Pid;
import echoes.tools.ToolFailure;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A stack's supervised processes, and the record of them in the data folder. */
final class ProcessGroup {
    /** The order of stopping: each process goes before those that it needs. */
    enum Tier {
        GATEWAY,
        DECIDERS,
        SERVERS
    }

    private record Supervised(Tier tier, int replica, Thread thread, CompletableFuture<Boolean> ended) {}

    private final DataFolder data;
    private final Consumer<String> progress;
    private final List<Supervised> supervised = new ArrayList<>();
    private final CompletableFuture<ToolFailure> failure = new CompletableFuture<>();
    private RunningStack record;
    private @Nullable LoadBalancer balancer;

    ProcessGroup(DataFolder data, RunningStack record, Consumer<String> progress) {
        this.data = data;
        this.record = record;
        this.progress = progress;
    }

    void start(Tier tier, Program program) {
        Supervisor supervisor = new Supervisor(program, data, this, progress);
        CompletableFuture<Boolean> ended = new CompletableFuture<>();
        Thread thread = Thread.ofPlatform().name(program.label()).daemon().start(() -> {
            try {
                supervisor.run();
            } finally {
                ended.complete(true);
            }
        });
        supervised.add(new Supervised(tier, program.replica(), thread, ended));
    }

    void balance(InetSocketAddress publicAddress, int replica, int port) {
        if (balancer == null) {
            balancer = new LoadBalancer();
            balancer.add(replica, port);
            balancer.listen(publicAddress);
        } else {
            balancer.add(replica, port);
        }
    }

    /** Stops that replica of each service, and waits for them. */
    void stopReplica(int replica) {
        List<Supervised> leaving = supervised.stream()
                .filter(process -> process.tier != Tier.SERVERS && process.replica == replica)
                .toList();
        stop(leaving);
        supervised.removeAll(leaving);
        if (balancer != null) {
            balancer.remove(replica);
        }
        synchronized (this) {
            record = record.without(replica);
            record.save();
        }
    }

    synchronized RunningStack record() {
        return record;
    }

    /** Completes when a process keeps failing. */
    CompletableFuture<ToolFailure> failure() {
        return failure;
    }

    /** Stops the tiers up to this one, and waits for their processes to go, even in a thread that is interrupted. */
    void stop(Tier last) {
        if (balancer != null) {
            balancer.close();
            balancer = null;
        }
        for (Tier tier : EnumSet.range(Tier.GATEWAY, last)) {
            stop(supervised.stream().filter(process -> process.tier == tier).toList());
        }
    }

    private static void stop(List<Supervised> stopping) {
        stopping.forEach(process -> process.thread.interrupt());
        stopping.forEach(process -> process.ended.join());
    }

    synchronized void started(Program program, long pid) {
        record = record.with(
                new Member(program.name(), program.replica(), program.address().getPort(), Pid.of(pid)));
        record.save();
    }

    /** Whether the program still runs but says that it can do no more work. */
    boolean isDead(Program program) {
        RunningStack stack = record();
        return stack.services().stream()
                .anyMatch(member -> member.label().equals(program.label()) && Health.dead(stack, member));
    }
}
