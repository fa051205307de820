package echoes.system.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.analysis.export.Output;
import echoes.analysis.replay.Recording;
import echoes.analysis.stream.Row;
import echoes.contracts.gamedata.Bundle;
import echoes.eventsourcing.NextWriter;
import echoes.settings.Settings;
import echoes.simulator.LocalGame;
import echoes.simulator.Simulation;
import echoes.simulator.bot.BotKind;
import echoes.tools.ProgressListener;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Bots' games, as rows. */
final class Games {
    private Games() {}

    /** The game data, and then each run. */
    static List<List<Row>> play(Bundle gamedata, String seed, int runs) {
        LocalGame.Rules rules =
                LocalGame.Rules.of(gamedata, Settings.from(Map.of()).forRuns());
        return new Recording(new Simulation(rules, BotKind.GREEDY, null), gamedata)
                .play(seed, runs, ProgressListener.NOBODY)
                .toList();
    }

    /** The run as it was when the player was asked for the tenth time. */
    static List<Row> opening(List<Row> run) {
        Row asking = run.stream()
                .filter(row -> NextWriter.INPUT.equals(row.envelope().next()))
                .toList()
                .get(9);
        return run.subList(0, asking.seq());
    }

    @SafeVarargs
    static List<Row> join(List<Row>... parts) {
        return Stream.of(parts).flatMap(List::stream).toList();
    }

    static List<String> lines(List<Row> rows) {
        return new String(Output.jsonLines(rows), UTF_8).lines().toList();
    }
}
