package echoes.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import echoes.analysis.export.Output;
import echoes.analysis.replay.Replay;
import echoes.analysis.schema.JsonSchemas;
import echoes.analysis.sql.Warehouse;
import echoes.analysis.stream.BundleCache;
import echoes.analysis.stream.EventDataCheck;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.verify.RunCheck;
import echoes.contracts.Json;
import echoes.contracts.command.Phase;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.GameData;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.RunId;
import echoes.settings.Settings;
import echoes.simulator.LocalGame;
import echoes.simulator.ViewSenses;
import echoes.simulator.bot.Bot;
import echoes.simulator.bot.BotKind;
import echoes.tools.ProgressListener;
import echoes.view.Screen;
import echoes.view.fold.RunView;
import echoes.view.fold.Turn;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each release stored must open in this build. See {@code src/test/resources/golden/README.md}. */
@ParameterizedClass
@ValueSource(strings = "0.1.0")
class GoldenRunsTest {
    private final String release;
    private final Path folder;
    private final Path export;
    private final BundleCache library = new BundleCache();
    private final List<Row> rows;
    private final Map<RunId, List<EventEnvelope>> runs = new LinkedHashMap<>();

    GoldenRunsTest(String release, @TempDir Path folder) throws IOException {
        this.release = release;
        this.folder = folder;
        this.export = Files.writeString(folder.resolve("runs.jsonl"), unpack("runs.jsonl.gz"));
        this.rows = Samples.read(Samples.file(export), Selection.ALL);
        library.keep(rows)
                .forEach(row ->
                        runs.computeIfAbsent(row.run(), _ -> new ArrayList<>()).add(row.envelope()));
    }

    private String unpack(String file) throws IOException {
        try (InputStream content =
                new GZIPInputStream(getClass().getResourceAsStream("/golden/" + release + "/" + file))) {
            return new String(content.readAllBytes(), UTF_8);
        }
    }

    private List<Turn> turnsOf(List<EventEnvelope> run) {
        List<Turn> turns = new ArrayList<>();
        Replay.fold(run, library, turns::add);
        return turns;
    }

    @Test
    void everyTurnShowsWhatTheReleaseShowed() throws IOException {
        List<String> expected = unpack("turns.csv.gz").lines().toList();
        List<String> pointers = List.of(expected.getFirst().split(","));
        Screen screen = new Screen(Settings.from(Map.of()));

        List<String> shown = runs.values().stream()
                .flatMap(run -> turnsOf(run).stream())
                .map(turn ->
                        Json.MAPPER.<JsonNode>valueToTree(screen.outcome(turn).state()))
                .map(state -> pointers.stream()
                        .map(pointer -> state.at(pointer).asText())
                        .collect(Collectors.joining(",")))
                .toList();

        assertThat(shown).isEqualTo(expected.subList(1, expected.size()));
        assertThat(rows.stream().filter(row -> !row.isGamedata()).map(Row::type).distinct())
                .hasSizeGreaterThanOrEqualTo(56);
    }

    @Test
    void noRunIsDamaged() {
        assertThat(runs.values())
                .as("If the rules now decide otherwise on purpose, raise that service's rulesVersion")
                .allSatisfy(
                        run -> assertThat(RunCheck.of(run, library).damage()).isEmpty());
    }

    /** The last such turn, since it has the most old state behind it. */
    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "ENDED")
    void aRunLeftInAnyPhaseCanBePlayedToItsEnd(Phase phase) {
        int resumed = 0;
        for (List<EventEnvelope> run : runs.values()) {
            Optional<Turn> left = turnsOf(run).reversed().stream()
                    .filter(turn -> turn.after().phase() == phase)
                    .findFirst();
            if (left.isPresent()) {
                assertThat(playedOn(run.subList(0, left.get().seq())).phase()).isEqualTo(Phase.ENDED);
                resumed++;
            }
        }
        assertThat(resumed).isGreaterThan(1);
    }

    @Test
    void thePinnedGameDataHasEveryKeyOnceUpcast() {
        for (byte[] bundle : library.all().values()) {
            JsonNode upcast = EventDataCheck.tree(Bundle.upcast(bundle));
            assertThat(JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                            .getSchema(JsonSchemas.of(GameData.class))
                            .validate(upcast))
                    .isEmpty();
        }
    }

    @Test
    void aFolderOfItsGameDataStillGivesTheSameBundle() throws IOException {
        for (Map.Entry<String, JsonNode> file :
                EventDataCheck.tree(rows.getFirst().data()).properties()) {
            Files.write(folder.resolve(file.getKey() + ".json"), Json.write(file.getValue()));
        }

        assertThat(Bundle.read(folder).hash()).isEqualTo(rows.getFirst().id());
    }

    @ParameterizedTest
    @ValueSource(strings = {"runs.parquet", "runs.csv"})
    void sqlHasOldEventsInTodaysShapeAndAnExportKeepsThemAsStored(String name) throws IOException {
        Path copy = folder.resolve(name);
        Output.to(copy).write(Samples.source(rows).read(Set.of()));

        try (Warehouse warehouse = Warehouse.of(Samples.file(copy), Selection.ALL, ProgressListener.NOBODY)) {
            assertThat(warehouse
                            .list("select count(edition) as runs from run_started")
                            .getFirst()
                            .path("runs")
                            .asInt())
                    .isEqualTo(runs.size());
        }
        assertThat(Samples.lines(Samples.read(Samples.file(copy), Selection.ALL)))
                .isEqualTo(Files.readAllLines(export));
    }

    @Test
    void anOldEventWhoseKeysWereSortedGetsItsBytesBack() throws IOException {
        List<Row> opening = rows.subList(0, 6);
        Path sorted = Files.write(
                folder.resolve("sorted.jsonl"),
                Samples.altered(
                        opening,
                        "RunStarted",
                        event -> event.set(
                                "data",
                                Json.MAPPER.valueToTree(Json.MAPPER.convertValue(event.get("data"), TreeMap.class)))));

        assertThat(Samples.lines(Samples.read(Samples.file(sorted), Selection.ALL)))
                .isEqualTo(Samples.lines(opening));
    }

    /** Each service folds the stored events that it was sent, and a bot plays on under today's rules. */
    private RunView playedOn(List<EventEnvelope> stored) {
        RunStarted start = (RunStarted) GameCatalogue.INSTANCE.decode(stored.getFirst());
        LocalGame game = new LocalGame(new LocalGame.Rules(start.gamedata(), library, start.settings()));
        stored.forEach(game::restore);
        Bot bot = BotKind.RANDOM.create(start.seed());
        Instant now = stored.getLast().time();
        for (int turn = 0; turn < 20_000 && game.view().phase() != Phase.ENDED; turn++) {
            game.play(bot.choose(new ViewSenses(game.view())).orElseThrow(), now.plus(Duration.ofHours(turn + 1L)));
        }
        return game.view();
    }
}
