package echoes.chaos;

import java.util.Locale;

/** What can go wrong. Each is injected while bots play, and fails unless it is seen to have an effect. */
public enum Fault {
    KILL_PLAYER(Stage.CRASHES, 4),
    KILL_WORLD(Stage.CRASHES, 3),
    KILL_COMBAT(Stage.CRASHES, 3),
    KILL_MAPGEN(Stage.CRASHES, 2),
    KILL_GATEWAY(Stage.CRASHES, 3),
    KILL_KAFKA(Stage.CRASHES, 1),
    KILL_POSTGRES(Stage.CRASHES, 2),
    CHANGE_PARTITIONS(Stage.CRASHES, 0),
    LOSE_KAFKA_FOLDER(Stage.CRASHES, 0),
    LOSE_KAFKA_TAIL(Stage.CRASHES, 0),
    KILL_ALL(Stage.CRASHES, 0),
    KILL_LAUNCHER(Stage.CRASHES, 0),
    SCALE_DURING_REBUILD(Stage.CRASHES, 0),
    KAFKA_DISK_FULL(Stage.CRASHES, 0),
    OVERLOAD(Stage.SOAK, 0),
    POSTGRES_AWAY(Stage.SOAK, 0),
    KAFKA_AWAY(Stage.SOAK, 0),
    SILENT_CONNECTIONS(Stage.SOAK, 0),
    STALLED_READER(Stage.SOAK, 1),
    FREEZE_REPLICA(Stage.SOAK, 4),
    LOSE_COMMIT_ANSWER(Stage.SOAK, 8),
    POSTGRES_DISK_FULL(Stage.SOAK, 3),
    GARBAGE(Stage.SOAK, 3),
    THROWING_RULE(Stage.SOAK, 2),
    RACING_TABS(Stage.SOAK, 6),
    RECONNECT_MID_FIGHT(Stage.SOAK, 3);

    /** No fault of the soak ends a process, so a leak would show. */
    enum Stage {
        CRASHES,
        SOAK
    }

    final Stage stage;

    /** How likely it is to come again. Those that take minutes come once. */
    final int weight;

    Fault(Stage stage, int weight) {
        this.stage = stage;
        this.weight = weight;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
