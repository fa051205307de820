package echoes.system.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.system.Cli;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Runs the commands of the manual's walk-through, as they stand there. */
class QuestionsTest {
    private static final Map<String, String> QUICK_START = Map.of("JAVA_TOOL_OPTIONS", "-XX:TieredStopAtLevel=1");
    /** Figures change with the game's balance, so an answer must only begin in the way that the manual shows. */
    private static String shape(String line) {
        return line.replaceAll("[\\d,]+", "0").replaceAll(" +", " ").strip();
    }

    @Test
    void theManualsCommandsAnswerItsQuestions() throws IOException {
        String manual = Files.readString(Cli.CHECKOUT.resolve("docs/analysis.md"));
        String walk =
                manual.substring(manual.indexOf("## Five questions"), manual.indexOf("## Where events come from"));
        Path folder = Cli.scratch("questions");
        Files.createSymbolicLink(folder.resolve("echoes"), Cli.CHECKOUT.resolve("echoes"));
        Files.createSymbolicLink(folder.resolve("gamedata"), Cli.CHECKOUT.resolve("gamedata"));
        List<MatchResult> steps = Pattern.compile("```sh\n(.*?)```\n(?:```text\n(.*?)\n)?", Pattern.DOTALL)
                .matcher(walk)
                .results()
                .toList();

        assertThat(steps).hasSize(6);
        for (MatchResult step : steps) {
            List<String> answer = Cli.start(
                            List.of("bash", "-e", "-c", "cd \"$0\"\n" + step.group(1), folder.toString()), QUICK_START)
                    .finish()
                    .data()
                    .lines()
                    .toList();

            if (step.group(2) != null) {
                assertThat(answer).as(step.group(1)).hasSizeGreaterThan(2);
                assertThat(shape(answer.getFirst())).isEqualTo(shape(step.group(2)));
            }
        }
        assertThat(folder.resolve("report.html")).content().contains("<h2>Funnel</h2>");
    }
}
