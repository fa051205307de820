package echoes.analysis.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.analysis.Samples;
import echoes.analysis.stream.EventDataCheck;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.Format;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.eventsourcing.kafka.BundleTopic;
import echoes.eventsourcing.kafka.WireFormat;
import io.cloudevents.CloudEvent;
import io.cloudevents.jackson.JsonFormat;
import io.cloudevents.kafka.CloudEventDeserializer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class OutputTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aFailedExportLeavesTheOldFileAndNothingElse(Format format) throws IOException {
        Path file = Files.writeString(folder.resolve("events." + format), "old");
        List<Row> holed = Samples.with(Samples.run(0));
        holed.remove(50);

        assertThatThrownBy(() -> Output.to(file).write(EventHistory.whole(Samples.source(holed), Selection.ALL)))
                .hasMessageStartingWith("events are missing from 1 run");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).hasSize(1);
    }

    @Test
    void aNameThatIsNotAFormatsOrIsAnothersIsRefused() {
        OutputStream nowhere = OutputStream.nullOutputStream();

        assertThatThrownBy(() -> Output.to(Path.of("x.xlsx"))).hasMessageContainingAll("x.xlsx", Format.EXTENSIONS);
        assertThatThrownBy(() -> Output.to(Path.of("x.parquet.gz"))).hasMessageContaining("x.parquet.gz");
        assertThatThrownBy(() -> Output.of(Format.CSV, Path.of("x.parquet"), nowhere))
                .hasMessageContaining("--format csv");
        assertThat(Output.of(Format.CSV, Path.of("x.txt"), nowhere).format()).isEqualTo(Format.CSV);
    }

    @Test
    void csvTextCannotBecomeAFormula() {
        byte[] line =
                CsvLines.line(Arrays.asList("=1+1", " @a", "+1", "-1", -1, "\tx", "a;=b", "say \"é\"", null, "a-b"));

        assertThat(new String(line, UTF_8))
                .isEqualTo("\"'=1+1\",\"' @a\",\"'+1\",\"'-1\",-1,\"'\tx\",\"a;=b\",\"say \"\"é\"\"\",,a-b\n");
    }

    @Test
    void aCsvExportGuardsEveryCell() throws IOException {
        Path given = Files.write(
                folder.resolve("given.jsonl"),
                Samples.altered(Samples.run(0), "RunStarted", event -> event.put("traceparent", "=cmd()")));
        Path csv = folder.resolve("events.csv");

        Output.to(csv).write(Stream.of(Samples.read(Samples.file(given), Selection.ALL)));

        assertThat(Files.readAllLines(csv).getFirst())
                .isEqualTo("id,source,type,subject,time,seq,schemaversion,rulesversion,cause,next,command,foldedby,"
                        + "previous,traceparent,data");
        assertThat(Files.readAllLines(csv).get(1)).contains(",\"'=cmd()\",");
    }

    @Test
    void theCloudEventsSdkReadsKafkasRecordsAndAnExportsLines() {
        List<Row> rows = Samples.with(Samples.run(0));
        List<String> lines = Samples.lines(rows);
        for (int index = 0; index < rows.size(); index++) {
            Row row = rows.get(index);
            ProducerRecord<byte[], byte[]> record =
                    row.isGamedata() ? BundleTopic.record(row.data()) : WireFormat.write(row.envelope());
            CloudEvent binary =
                    new CloudEventDeserializer().deserialize(record.topic(), record.headers(), record.value());
            CloudEvent structured =
                    new JsonFormat().deserialize(lines.get(index).getBytes(UTF_8));

            assertThat(List.of(binary, structured)).allSatisfy(event -> {
                assertThat(event.getId()).isEqualTo(row.id());
                assertThat(event.getType()).isEqualTo(row.type());
                assertThat(EventDataCheck.tree(event.getData().toBytes())).isEqualTo(EventDataCheck.tree(row.data()));
                if (!row.isGamedata()) {
                    assertThat(event.getSubject()).isEqualTo(row.run().toString());
                    assertThat(event.getTime().toInstant()).isEqualTo(row.time());
                    assertThat(event.getExtension("seq")).hasToString(Integer.toString(row.seq()));
                }
            });
        }
    }
}
