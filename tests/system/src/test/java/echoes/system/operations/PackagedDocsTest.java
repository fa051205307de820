package echoes.system.operations;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PackagedDocsTest {
    private static final Pattern LINK_TO_A_FILE = Pattern.compile("]\\((?!\\w+:)([^)#]+)");

    @Test
    void everyFileThatThePackagesDocsLinkToIsInIt() throws IOException {
        List<Path> linked = new ArrayList<>();
        try (Stream<Path> pages =
                Files.find(Unpacked.home(), 3, (path, _) -> path.toString().endsWith(".md"))) {
            for (Path page : pages.toList()) {
                LINK_TO_A_FILE
                        .matcher(Files.readString(page))
                        .results()
                        .forEach(link ->
                                linked.add(page.resolveSibling(link.group(1)).normalize()));
            }
        }

        assertThat(linked)
                .contains(Unpacked.home().resolve("schemas"))
                .allSatisfy(file -> assertThat(file).exists());
    }
}
