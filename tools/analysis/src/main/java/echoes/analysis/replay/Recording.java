package echoes.analysis.replay;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.analysis.Parallel;
import echoes.analysis.stream.Row;
import echoes.contracts.Json;
import echoes.contracts.command.Command;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.gamedata.Bundle;
import echoes.eventsourcing.ContentHash;
import echoes.eventsourcing.RunId;
import echoes.simulator.GameResult;
import echoes.simulator.LocalGame;
import echoes.simulator.Simulation;
import echoes.simulator.Tally;
import echoes.tools.ProgressListener;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Bots' games as an export. The same simulation gives the same file, run ids and times included. */
public final class Recording {
    private record Recorded(GameResult played, List<Row> rows) {}

    private static final Instant FIRST_START = Instant.parse("2026-01-01T00:00:00Z");
    private static final Duration BETWEEN_STARTS = Duration.ofMinutes(10);

    private final Simulation simulation;
    private final Bundle gamedata;
    private Tally tally = Tally.NONE;

    /** The bundle is the one that the simulation plays with. */
    public Recording(Simulation simulation, Bundle gamedata) {
        this.simulation = simulation;
        this.gamedata = gamedata;
    }

    /** The game data, and then each run, played as the stream is read. */
    public Stream<List<Row>> play(String seed, int runs, ProgressListener progress) {
        return Stream.concat(
                Stream.of(List.of(Row.ofGamedata(gamedata.json().getBytes(UTF_8)))),
                IntStream.range(0, runs)
                        .boxed()
                        .gather(Parallel.map((Integer index) ->
                                record(seed + "-" + index, FIRST_START.plus(BETWEEN_STARTS.multipliedBy(index)))))
                        .map(run -> {
                            tally = tally.plus(Tally.of(run.played()));
                            progress.advance(1);
                            return run.rows();
                        }));
    }

    /** Of the runs so far. */
    public Tally tally() {
        return tally;
    }

    private Recorded record(String seed, Instant start) {
        LocalGame.Rules rules = simulation.rules();
        String opening = GameCatalogue.INSTANCE.encodeCommand(simulation.start(seed));
        UUID id = UUID.nameUUIDFromBytes(Json.write(
                Stream.of(simulation.bot(), gamedata.hash(), rules.settings(), opening, simulation.abandonAfter())
                        .filter(Objects::nonNull)
                        .toList()));
        RecordedGame run = new RecordedGame(new RunId(id), rules.library(), gamedata.hash(), rules.settings());
        announce(run, id, opening, start);
        GameResult played = simulation.play(run.game(), seed, start, new Simulation.Watcher() {
            @Override
            public void chose(Command command, Instant at) {
                announce(run, id, GameCatalogue.INSTANCE.encodeCommand(command), at);
            }
        });
        return new Recorded(played, run.events().stream().map(Row::of).toList());
    }

    /** Each command has a trace of its own, as on a stack, so that files are as large as real ones. */
    private static void announce(RecordedGame run, UUID id, String command, Instant at) {
        String hex = ContentHash.of((id + ":" + run.events().size()).getBytes(UTF_8));
        run.announce(command, at, "00-" + hex.substring(0, 32) + "-" + hex.substring(32, 48) + "-00");
    }
}
