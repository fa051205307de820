package echoes.stack;

import echoes.stack.RunningStack.Member;
import echoes.stack.RunningStack.Pid;
import echoes.tools.ToolFailure;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A stack's supervised processes, and the record of them in the data folder. */
final class ProcessGroup implements Supervisor.Listener {
    /** The order of stopping: each process goes before those that it needs. */
    enum Tier {
        GATEWAY,
        DECIDERS,
        SERVERS
    }

    private record Watch(Tier tier, int replica, Thread thread, CompletableFuture<Boolean> ended) {}

    private final DataFolder data;
    private final Consumer<String> progress;
    private final List<Watch> watches = new ArrayList<>();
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
        watches.add(new Watch(tier, program.replica(), thread, ended));
    }

    void balance(InetSocketAddress front, int replica, int port) {
        if (balancer == null) {
            balancer = new LoadBalancer();
            balancer.add(replica, port);
            balancer.listen(front);
        } else {
            balancer.add(replica, port);
        }
    }

    /** Stops that replica of each service, and waits for them. */
    void stopReplica(int replica) {
        List<Watch> leaving = watches.stream()
                .filter(watch -> watch.tier != Tier.SERVERS && watch.replica == replica)
                .toList();
        stop(leaving);
        watches.removeAll(leaving);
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
        for (Tier tier : java.util.EnumSet.range(Tier.GATEWAY, last)) {
            stop(watches.stream().filter(watch -> watch.tier == tier).toList());
        }
    }

    private static void stop(List<Watch> stopping) {
        stopping.forEach(watch -> watch.thread.interrupt());
        stopping.forEach(watch -> watch.ended.join());
    }

    @Override
    public synchronized void started(Program program, long pid) {
        record = record.with(
                new Member(program.name(), program.replica(), program.address().getPort(), Pid.of(pid)));
        record.save();
    }

    @Override
    public boolean isDead(Program program) {
        RunningStack stack = record();
        return stack.services().stream()
                .anyMatch(member -> member.label().equals(program.label()) && Health.dead(stack, member));
    }

    @Override
    public void gaveUp(ToolFailure reason) {
        failure.complete(reason);
    }
}
