package echoes.analysis.schema;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import echoes.analysis.Samples;
import echoes.analysis.stream.Column;
import echoes.analysis.stream.EventDataCheck;
import echoes.analysis.stream.Row;
import echoes.contracts.Json;
import echoes.contracts.event.Ending;
import echoes.contracts.event.FightResult;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.map.Barrier;
import echoes.contracts.map.Hex;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SchemaFilesTest {
    private static final SchemaFiles CHECKED_IN = new SchemaFiles(Path.of("../../schemas"));

    record Before(
            int count,
            Ending ending,
            List<Hex> path,
            @Nullable String note) {}

    record Grown(
            int count,
            Ending ending,
            List<Hex> path,
            @Nullable String note,
            @Nullable Integer more) {}

    record Broken(long count, FightResult ending, List<Barrier> path, int more) {}

    @Test
    void theContractsDoNotBreakTheCheckedInSchemas() throws IOException {
        assertThat(CHECKED_IN.breaks())
                .as("Stored events would no longer fit. Add an upcaster; see docs/contributing/recipes.md")
                .isEmpty();
    }

    @Test
    void theCheckedInSchemasAreUpToDate() throws IOException {
        Map<String, JsonNode> stored = CHECKED_IN.stored();
        Map<String, JsonNode> generated = SchemaFiles.generated();

        assertThat(Stream.concat(stored.keySet().stream(), generated.keySet().stream())
                        .distinct()
                        .filter(file -> !Objects.equals(stored.get(file), generated.get(file))))
                .as("Run ./echoes events schemas")
                .isEmpty();
    }

    @Test
    void onlyAnOptionalFieldIsACompatibleChange() {
        JsonNode before = JsonSchemas.of(Before.class);

        assertThat(Compatibility.breaks("E", before, JsonSchemas.of(Grown.class)))
                .isEmpty();
        assertThat(Compatibility.breaks("E", before, JsonSchemas.of(Broken.class)))
                .contains(
                        "E.count was integer int32 and is now integer int64",
                        "E.ending can no longer be buried",
                        "E.path[] was array 2 and is now array 3",
                        "E.note is gone",
                        "E.more is newly required");
    }

    @Test
    void aStoredSchemaThatTheContractsNoLongerMeetIsABreak(@TempDir Path folder) throws IOException {
        SchemaFiles files = new SchemaFiles(folder);
        files.write();
        Path ended = folder.resolve("events/RunEnded.json");
        Files.copy(ended, folder.resolve("events/Retired.json"));
        Files.writeString(ended, Files.readString(ended).replace("\"score\"", "\"points\""));

        assertThat(files.breaks())
                .containsExactlyInAnyOrder(
                        "RunEnded is gone", "RunEnded.points is gone", "RunEnded.score is newly required");
    }

    @Test
    void recordedEventsCommandsAndGameDataFitTheirSchemas() {
        Map<String, JsonSchema> schemas = new HashMap<>();
        SchemaFiles.generated()
                .forEach((file, schema) -> schemas.put(
                        file,
                        JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7)
                                .getSchema(schema)));

        for (Row row : Samples.ROWS) {
            String file = row.isGamedata()
                    ? SchemaFiles.fileOfGamedata(Bundle.VERSIONS.version())
                    : SchemaFiles.fileOfEvent(row.type(), row.envelope().schemaVersion());
            assertThat(schemas.get(file).validate(EventDataCheck.tree(row.data())))
                    .as(file)
                    .isEmpty();
            byte[] command = row.cells().get(Column.COMMAND);
            if (command != null) {
                JsonNode sent = EventDataCheck.tree(command);
                assertThat(schemas.get(SchemaFiles.fileOfCommand(
                                        sent.get("type").asText()))
                                .validate(sent))
                        .isEmpty();
            }
        }
        assertThat(schemas.get("events/RunEnded.json").validate(Json.MAPPER.createObjectNode()))
                .isNotEmpty();
    }
}
