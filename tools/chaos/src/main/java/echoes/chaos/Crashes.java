package echoes.chaos;

import echoes.eventsourcing.kafka.ConsumerGroups;
import echoes.stack.LocalStack;
import echoes.stack.RunningStack.Member;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;

/** Faults that end or stop processes. */
record Crashes(ChaosStack target, Players players) {
    void kill(String name) throws InterruptedException {
        Member victim = target.member(name);
        victim.process().alive().orElseThrow().destroyForcibly();
        target.awaitReplacementOf(victim);
    }

    void killLauncher() throws IOException {
        target.stack().launcher().alive().orElseThrow().destroyForcibly();
        target.launcher.start();
    }

    /** As in a power cut, after which the files may be damaged too. */
    void killAll(DiskDamage damage) throws IOException, InterruptedException {
        ProcessHandle launcher = target.stack().launcher().alive().orElseThrow();
        List<Member> members = target.stack().processes();
        ChaosStack.signal(
                "KILL",
                Stream.concat(Stream.of(launcher), launcher.descendants()).toList());
        while (members.stream().anyMatch(member -> member.process().alive().isPresent())) {
            Thread.sleep(20);
        }
        damage.inflictOn(target.launcher.data().resolve("kafka"));
        target.launcher.start();
    }

    /** It stays frozen until the other replica has its work and every bot has played on. */
    void freezeReplica() throws IOException, InterruptedException {
        Member victim = target.member(target.dice.pick(LocalStack.SERVICES));
        try (Admin admin = target.kafka().admin()) {
            ConsumerGroups groups = new ConsumerGroups(admin);
            ChaosStack.signalAll("STOP", victim.process());
            try {
                target.await(
                        "no replica took over from " + victim.label(),
                        () -> groups.members(victim.name()).size() == 1);
                players.awaitPlay();
            } finally {
                ChaosStack.signalAll("CONT", victim.process());
            }
            target.await(
                    victim.label() + " did not come back",
                    () -> groups.members(victim.name()).size() == ChaosStack.REPLICAS);
        }
    }

    /** Frozen rather than stopped, so that connections hang instead of being refused. */
    void away(String server, Duration outage) throws IOException, InterruptedException {
        Member victim = target.member(server);
        ChaosStack.signalAll("STOP", victim.process());
        try {
            players.play(outage);
        } finally {
            ChaosStack.signalAll("CONT", victim.process());
        }
    }

    /** The system refuses the broker's writes, at which it stops itself. Its successor has room again. */
    void fillKafkasDisk() throws IOException, InterruptedException {
        Member broker = target.member("kafka");
        Process limit = new ProcessBuilder(
                        "prlimit", "--pid", Long.toString(broker.process().id()), "--fsize=1")
                .start();
        ChaosStack.require(limit.waitFor() == 0, "prlimit could not limit the broker's files");
        target.awaitReplacementOf(broker);
    }
}
