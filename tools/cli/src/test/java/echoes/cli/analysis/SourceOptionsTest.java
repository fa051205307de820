package echoes.cli.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

class SourceOptionsTest {
    @Test
    void fromTakesSeveralFilesAndLeavesTheQuery(@TempDir Path folder) {
        SqlCommand sql = CommandLine.populateCommand(
                new SqlCommand(), "--from", "a.csv", "b.jsonl.gz", folder.toString(), "from runs", "--from", "c");

        assertThat(sql.from.files()).containsExactly(Path.of("a.csv"), Path.of("b.jsonl.gz"), folder, Path.of("c"));
        assertThat(sql.query).isEqualTo("from runs");
    }
}
