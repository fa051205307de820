package echoes.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.export.Output;
import echoes.analysis.replay.RecordedGame;
import echoes.analysis.replay.Recording;
import echoes.analysis.stream.EventDataCheck;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.ExportFiles;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.contracts.PlayerId;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.ForkPoint;
import echoes.contracts.command.Origin;
import echoes.contracts.event.Ending;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.GameData;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Fork;
import echoes.eventsourcing.RunId;
import echoes.settings.Settings;
import echoes.simulator.LocalGame;
import echoes.simulator.Simulation;
import echoes.simulator.bot.BotKind;
import echoes.tools.ProgressListener;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Some bots' games, played once for all tests. */
public final class Samples {
    public static final Bundle GAMEDATA = Bundle.builtIn();
    public static final List<Row> ROWS = Stream.of(
                    List.of(Row.ofGamedata(GAMEDATA.json().getBytes(UTF_8))),
                    play(BotKind.PLANNER, "=sample <b>\"é\"", Ending.WON),
                    play(BotKind.GREEDY, "sample", Ending.DIED),
                    play(BotKind.RANDOM, "sample", Ending.BURIED))
            .flatMap(List::stream)
            .toList();
    public static final List<Row> EVENTS = ROWS.subList(1, ROWS.size());
    public static final List<RunId> RUNS =
            EVENTS.stream().map(Row::run).distinct().toList();

    private Samples() {}

    /** The bot's first run with that ending, so that the tests hold whatever the game's balance. */
    private static List<Row> play(BotKind bot, String seed, Ending ending) {
        LocalGame.Rules rules =
                LocalGame.Rules.of(GAMEDATA, Settings.from(Map.of()).forRuns());
        return new Recording(new Simulation(rules, bot, null), GAMEDATA)
                .play(seed, 200, ProgressListener.NOBODY)
                .skip(1)
                .filter(run -> run.getLast().event() instanceof RunEnded end && end.ending() == ending)
                .findFirst()
                .orElseThrow();
    }

    public static List<Row> run(int index) {
        return EVENTS.stream().filter(row -> row.run().equals(RUNS.get(index))).toList();
    }

    /** The game data and those events. */
    public static List<Row> with(List<Row> events) {
        return Stream.concat(Stream.of(ROWS.getFirst()), events.stream())
                .collect(Collectors.toCollection(ArrayList::new));
    }

    /** A person's run, which they give up at once. */
    public static List<Row> abandoned(PlayerId player, Instant at) {
        GameData data = GAMEDATA.data();
        RunId id = new RunId(UUID.nameUUIDFromBytes((player + " " + at).getBytes(UTF_8)));
        RecordedGame run = new RecordedGame(
                id, _ -> data, GAMEDATA.hash(), Settings.from(Map.of()).forRuns());
        for (Command command :
                List.of(new StartRun(player, Origin.HUMAN, "brief", true, null, null, null), new Abandon())) {
            assertThat(run.play(GameCatalogue.INSTANCE.encodeCommand(command), at, "trace"))
                    .isEmpty();
        }
        return run.events().stream().map(Row::of).toList();
    }

    /** A fork of the run's first events, made an hour after them. The first release recorded no parent. */
    public static List<Row> fork(List<Row> run, int seq, boolean recordsParent) {
        List<EventEnvelope> prefix =
                run.subList(0, seq).stream().map(Row::envelope).toList();
        RunStarted was = (RunStarted) run.getFirst().event();
        ForkPoint parent = recordsParent ? new ForkPoint(run.getFirst().run().value(), seq) : null;
        EventEnvelope opening = GameCatalogue.INSTANCE.openingOfFork(
                prefix.getFirst(),
                new RunId(UUID.nameUUIDFromBytes((run.get(seq - 1).id() + recordsParent).getBytes(UTF_8))),
                Collections.max(run.stream().map(Row::time).toList()).plus(Duration.ofHours(1)),
                was.forkedBy(was.player(), parent));
        return new Fork(run.getFirst().run(), seq, prefix.getLast().linksAfter(), opening)
                .copiesOf(prefix).stream().map(Row::of).toList();
    }

    /** The run, and then its player giving up a minute later. */
    public static List<Row> givenUp(List<Row> run) {
        GameData data = GAMEDATA.data();
        RecordedGame again = RecordedGame.like(run.getFirst().envelope(), _ -> data);
        run.stream()
                .map(Row::envelope)
                .filter(event -> event.command() != null)
                .forEach(event -> again.play(event.command(), event.time(), event.traceparent()));
        assertThat(again.play(
                        GameCatalogue.INSTANCE.encodeCommand(new Abandon()),
                        run.getFirst().time().plusSeconds(60),
                        "trace"))
                .isEmpty();
        return again.events().stream().map(Row::of).toList();
    }

    public static Source source(List<Row> rows) {
        return only -> rows.stream()
                .filter(row -> row.isGamedata() || only.isEmpty() || only.contains(row.run()))
                .gather(Gatherers.windowFixed(100));
    }

    public static List<String> lines(List<Row> rows) {
        return new ArrayList<>(new String(Output.jsonLines(rows), UTF_8).lines().toList());
    }

    /** The lines, with the first event of a type changed. */
    public static List<String> altered(List<Row> rows, String type, Consumer<ObjectNode> change) {
        List<String> lines = lines(rows);
        int index = rows.indexOf(first(rows, type));
        ObjectNode event = (ObjectNode) EventDataCheck.tree(lines.get(index).getBytes(UTF_8));
        change.accept(event);
        lines.set(index, event.toString());
        return lines;
    }

    public static Row first(List<Row> rows, String type) {
        return rows.stream().filter(row -> row.type().equals(type)).findFirst().orElseThrow();
    }

    public static Source file(Path file) {
        return new ExportFiles(List.of(file), ProgressListener.NOBODY);
    }

    public static List<Row> read(Source source, Selection selection) {
        try (source) {
            return EventHistory.whole(source, selection).flatMap(List::stream).toList();
        }
    }
}
