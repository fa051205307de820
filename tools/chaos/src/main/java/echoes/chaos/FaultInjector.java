package echoes.chaos;

import echoes.contracts.Services;
import echoes.stack.LocalStack;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;

/** Injects one fault at a time, and waits until the stack is whole and every bot has played again. */
final class FaultInjector {
    private static final Duration GATEWAY_WARMS_IN = Duration.ofSeconds(50);

    final StalledReaders stalled = new StalledReaders();

    private final Plan plan;
    private final ChaosStack target;
    private final Players players;
    private final ClientFaults clients;
    private Instant gatewaysWarmAt = Instant.now();

    FaultInjector(Plan plan, ChaosStack target, Players players, AnswerLog answers) {
        this.plan = plan;
        this.target = target;
        this.players = players;
        this.clients = new ClientFaults(target, players, answers);
    }

    void inject(Fault fault) throws IOException, InterruptedException {
        Crashes crashes = new Crashes(target, players);
        switch (fault) {
            case KILL_PLAYER -> crashes.kill(Services.PLAYER);
            case KILL_WORLD -> crashes.kill(Services.WORLD);
            case KILL_COMBAT -> crashes.kill(Services.COMBAT);
            case KILL_MAPGEN -> crashes.kill(Services.MAPGEN);
            case KILL_GATEWAY -> {
                // Killing one before the other has taken on its players again would be a double fault.
                players.play(Duration.between(Instant.now(), gatewaysWarmAt));
                crashes.kill(LocalStack.GATEWAY);
                gatewaysWarmAt = Instant.now().plus(GATEWAY_WARMS_IN);
            }
            case KILL_KAFKA -> crashes.kill("kafka");
            case KILL_POSTGRES -> crashes.kill("postgres");
            case KILL_LAUNCHER -> crashes.killLauncher();
            case KILL_ALL -> crashes.killAll(DiskDamage.NONE);
            case LOSE_KAFKA_TAIL -> crashes.killAll(DiskDamage.NEWEST_RECORDS);
            case LOSE_KAFKA_FOLDER -> crashes.killAll(DiskDamage.WHOLE_FOLDER);
            case KAFKA_DISK_FULL -> crashes.fillKafkasDisk();
            case FREEZE_REPLICA -> crashes.freezeReplica();
            case POSTGRES_AWAY -> crashes.away("postgres", plan.outage());
            case KAFKA_AWAY -> crashes.away("kafka", plan.outage());
            case LOSE_COMMIT_ANSWER -> new DatabaseFaults(target, players).loseCommitAnswers();
            case POSTGRES_DISK_FULL -> new DatabaseFaults(target, players).fillDisk();
            case SILENT_CONNECTIONS -> new SilentConnections(target, players).inject();
            case GARBAGE -> new Poison(target, players).garbage();
            case THROWING_RULE -> new Poison(target, players).throwingRule();
            case CHANGE_PARTITIONS -> new OperatorFaults(target, players).changePartitions();
            case SCALE_DURING_REBUILD -> new OperatorFaults(target, players).scaleDuringRebuild();
            case RACING_TABS -> clients.race();
            case RECONNECT_MID_FIGHT -> clients.reconnectMidFight();
            case OVERLOAD -> clients.overload(plan.actionsInHand() * ChaosStack.REPLICAS);
            case STALLED_READER ->
                stalled.open(target.member(LocalStack.GATEWAY).port(), target.dice.pick(players.regulars));
        }
        players.awaitPlay();
        target.awaitHealthy();
        players.awaitPlay();
    }
}
