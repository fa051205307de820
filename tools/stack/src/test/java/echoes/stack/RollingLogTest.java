package echoes.stack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RollingLogTest {
    @Test
    void keepsTheLatestLinesInTwoFiles(@TempDir Path folder) throws IOException {
        RollingLog log = new RollingLog(folder.resolve("world.log"), 4);

        for (String line : List.of("a\n", "b\n", "c\n", "d\n", "e\n")) {
            log.copy(new ByteArrayInputStream(line.getBytes(UTF_8)));
        }

        assertThat(folder.toFile().list()).hasSize(2);
        assertThat(folder.resolve("world.log.1")).hasContent("c\nd\n");
        assertThat(folder.resolve("world.log")).hasContent("e\n");
    }
}
