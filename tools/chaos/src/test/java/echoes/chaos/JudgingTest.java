package echoes.chaos;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.command.Command.Land;
import echoes.contracts.command.Command.Wait;
import echoes.eventsourcing.RunId;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The campaign's own checks can fail. */
class JudgingTest {
    @Test
    void theAuditNamesWhatIsLostAndWhatIsDoubled() {
        Audit audit = new Audit();
        AnswerLog.Entry start = new AnswerLog.Entry(0, null);

        audit.compare(
                new RunId(new UUID(0, 1)),
                List.of(start, new AnswerLog.Entry(5, new Wait()), new AnswerLog.Entry(9, new Land())),
                List.of(start, new AnswerLog.Entry(5, new Wait()), new AnswerLog.Entry(9, new Wait())));

        assertThat(audit.lost).singleElement().asString().contains("seq 9", "Land");
        assertThat(audit.doubled).singleElement().asString().contains("seq 9", "Wait");
    }

    @Test
    void memoryMayGrowAtFirstButNotToTheEnd() {
        assertThat(MemoryWatch.isFlat(List.of(100L, 200L, 300L, 310L, 305L, 315L)))
                .isTrue();
        assertThat(MemoryWatch.isFlat(List.of(100L, 150L, 200L, 250L, 300L, 350L)))
                .isFalse();
    }

    @Test
    void aPlanHasEveryFault() {
        Plan plan = new Plan("any", 192, 200, 0, Duration.ZERO, Duration.ZERO, List.of());

        assertThat(Stream.of(Fault.Stage.values()).flatMap(stage -> plan.of(stage).stream()))
                .hasSize(200)
                .contains(Fault.values());
    }
}
