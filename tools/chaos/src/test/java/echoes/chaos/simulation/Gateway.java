package echoes.chaos.simulation;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.RunId;
import echoes.view.fold.Turn;
import echoes.view.fold.TurnFolder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A gateway replica: it follows the event topic, and folds the runs that it serves with the real chronicle. */
final class Gateway {
    private final class Served {
        final List<Turn> turns = new ArrayList<>();
        final TurnFolder turnFolder = new TurnFolder(Game.RULES.library(), turns::add);
        final int endWhenAsked;
        boolean loaded;

        Served(RunId run) {
            this.endWhenAsked =
                    game.topics.logs.get(SimulatedTopics.partitionOf(run)).size();
        }
    }

    private final Game game;
    private final int[] position = new int[SimulatedTopics.PARTITIONS];
    private final Map<RunId, Served> runs = new HashMap<>();

    Gateway(Game game) {
        this.game = game;
        game.fate.actors.add(() -> {
            if (game.fate.strikes("gateway crash", 0.01)) {
                runs.clear();
                Arrays.setAll(
                        position, partition -> game.topics.logs.get(partition).size());
            }
            follow(game.fate.dice.nextInt(SimulatedTopics.PARTITIONS), game.fate.dice.nextInt(30));
        });
    }

    /** Empty while it waits for the projector. With no seq to go by, it first catches up with the partition. */
    Optional<List<Turn>> turnsOf(RunId run, boolean catchUp) {
        Served served = runs.computeIfAbsent(run, Served::new);
        if (!served.loaded && game.projector.committed[SimulatedTopics.partitionOf(run)] >= served.endWhenAsked) {
            game.history.of(run).values().forEach(served.turnFolder::add);
            served.loaded = true;
        }
        if (catchUp) {
            follow(SimulatedTopics.partitionOf(run), Integer.MAX_VALUE);
        }
        return served.loaded ? Optional.of(served.turns) : Optional.empty();
    }

    private void follow(int partition, int most) {
        List<Input> log = game.topics.logs.get(partition);
        for (int left = most; left > 0 && position[partition] < log.size(); left--) {
            EventEnvelope event = (EventEnvelope) log.get(position[partition]++);
            try {
                Optional.ofNullable(runs.get(event.run())).ifPresent(served -> served.turnFolder.add(event));
            } catch (IllegalArgumentException unreadable) {
                // Passed over, as the follower does.
            }
        }
    }
}
