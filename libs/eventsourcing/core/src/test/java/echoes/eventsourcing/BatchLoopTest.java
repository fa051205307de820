package echoes.eventsourcing;

import static echoes.eventsourcing.Toys.OTHER_RUN;
import static echoes.eventsourcing.Toys.RUN;
import static echoes.eventsourcing.Toys.command;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchLoopTest {
    private final Toys toys = new Toys();
    private final MemoryLog log = new MemoryLog();
    private final MemoryJournal deskJournal = new MemoryJournal();
    private final MemoryJournal clerkJournal = new MemoryJournal();
    private final Replica desk = new Replica("desk", deskJournal);
    private final Replica clerk = new Replica("clerk", clerkJournal);

    private final class Replica {
        private final BatchLoop<List<String>, String, String> loop;

        Replica(String service, Journal journal) {
            loop = new BatchLoop<>(toys.service(service), toys, journal, log, Long.MAX_VALUE);
        }

        List<Parked> take(Input... inputs) {
            return loop.process(List.of(inputs));
        }
    }

    @BeforeEach
    void openRun() {
        desk.take(command(RUN, 0, "open"));
    }

    @Test
    void theTurnPassesBetweenServicesInOneOrder() {
        desk.take(command(RUN, 1, "ask"));
        clerk.take(log.at(1), log.at(3));
        desk.take(log.at(4));

        assertThat(log.texts())
                .containsExactly("1 shared-open", "2 thought", "3 asked", "4 clerk saw 2#1", "5 desk saw 4#2");
        assertThat(clerkJournal.texts()).containsExactly("1 shared-open", "3 asked", "4 clerk saw 2#1");
    }

    @Test
    void eventsRecordTheCommandTheTurnAndWhatEachServiceFoldedLast() {
        desk.take(command(RUN, 1, "ask"));

        assertThat(log.events).extracting(EventEnvelope::command).containsExactly("open", "ask", null);
        assertThat(log.events)
                .extracting(EventEnvelope::next)
                .containsExactly(NextWriter.INPUT, null, new NextWriter("clerk"));
        assertThat(log.events)
                .extracting(event -> event.previous().toString())
                .containsExactly("clerk=0,desk=0", "clerk=1,desk=1", "clerk=1,desk=2");
        assertThat(log.at(3))
                .returns(7, EventEnvelope::rulesVersion)
                .returns(Instant.ofEpochSecond(1), EventEnvelope::time)
                .returns(1, EventEnvelope::cause);
    }

    @Test
    void aBatchOfManyRunsIsOneLoadAndOneAppend() {
        desk.take(command(OTHER_RUN, 0, "open"));
        deskJournal.loads = 0;
        deskJournal.appends = 0;

        new Replica("desk", deskJournal).take(command(RUN, 1, "note"), command(OTHER_RUN, 1, "note"));

        assertThat(deskJournal.rows).hasSize(4);
        assertThat(List.of(deskJournal.loads, deskJournal.appends)).containsExactly(1, 1);
    }

    @Test
    void aRepeatedCommandPublishesItsStoredDecisionAgain() {
        log.down = true;
        assertThatThrownBy(() -> desk.take(command(RUN, 1, "note"))).isInstanceOf(Unavailable.class);
        log.down = false;

        new Replica("desk", deskJournal).take(command(RUN, 1, "note"));

        assertThat(log.texts()).containsExactly("1 shared-open", "2 noted#1");
        assertThat(log.refusals).isEmpty();
    }

    @Test
    void aRepeatedHandoverPublishesItsStoredDecisionAgain() {
        desk.take(command(RUN, 1, "ask"));
        clerk.take(log.at(1), log.at(3));
        clerk.take(log.at(1), log.at(3));

        assertThat(log.texts()).endsWith("4 clerk saw 2#1", "4 clerk saw 2#1");
        assertThat(clerkJournal.rows).hasSize(3);
    }

    @Test
    void aCommitWhoseAnswerIsLostTakesEffectOnce() {
        deskJournal.losesNextAnswer = true;
        assertThatThrownBy(() -> desk.take(command(RUN, 1, "note"))).isInstanceOf(Unavailable.class);

        desk.take(command(RUN, 1, "note"));

        assertThat(log.texts()).containsExactly("1 shared-open", "2 noted#1").isEqualTo(deskJournal.texts());
    }

    @Test
    void ofTwoActionsForOneSeqTheSecondIsRefusedByItsOwnAttempt() {
        CommandEnvelope loser = command(RUN, 1, "ask");

        desk.take(command(RUN, 1, "note"), loser, command(RUN, 1, "note"));

        assertThat(log.texts()).containsExactly("1 shared-open", "2 noted#1");
        assertThat(log.refusals).isEqualTo(Map.of(loser.id(), "stale_state"));
    }

    @Test
    void aStaleWriterGetsNoneOfItsDecisionIn() {
        new Replica("desk", deskJournal).take(command(RUN, 1, "note"));
        CommandEnvelope late = command(RUN, 1, "ask");

        desk.take(late);

        assertThat(deskJournal.texts())
                .containsExactly("1 shared-open", "2 noted#1")
                .isEqualTo(log.texts());
        assertThat(log.refusals).containsEntry(late.id(), "stale_state");
    }

    @Test
    void aCommandAheadOfTheCacheForcesAReloadBeforeAnyRefusal() {
        new Replica("desk", deskJournal).take(command(RUN, 1, "note"));

        desk.take(command(RUN, 2, "note"));

        assertThat(log.texts()).endsWith("3 noted#2");
        assertThat(log.refusals).isEmpty();
    }

    @Test
    void aPreloadedRunThatHasMovedOnIsReadOnlyFromThere() {
        Replica newcomer = new Replica("desk", deskJournal);
        newcomer.loop.preload(List.of(RUN));
        desk.take(command(RUN, 1, "note"));
        deskJournal.readAfter.clear();

        newcomer.take(command(RUN, 2, "note"));
        desk.take(command(RUN, 2, "note"));

        assertThat(log.texts()).endsWith("2 noted#1", "3 noted#2", "3 noted#2");
        assertThat(deskJournal.readAfter).containsExactly(1, 2);
    }

    @Test
    void aRunIsReadWholeBeforeAnInputThatDoesNotFitIsRefused() {
        deskJournal.readAfter.clear();
        CommandEnvelope ahead = command(RUN, 9, "note");

        desk.take(ahead);

        assertThat(deskJournal.readAfter).containsExactly(1, 0);
        assertThat(log.refusals).isEqualTo(Map.of(ahead.id(), "stale_state"));
    }

    @Test
    void aLinkExposesAStaleCacheThatNoKeyWould() {
        desk.take(command(RUN, 1, "share"));
        desk.take(command(RUN, 2, "ask"));
        clerk.take(log.at(1));
        new Replica("clerk", clerkJournal).take(log.at(2));

        assertThat(clerk.take(log.at(4))).isEmpty();

        assertThat(log.texts()).endsWith("5 clerk saw 3#1");
    }

    @Test
    void anEventBehindAMissingOneIsParkedAndGoesInOnceThatHasCome() {
        desk.take(command(RUN, 1, "share"));
        desk.take(command(RUN, 2, "ask"));

        assertThat(clerk.take(log.at(1), log.at(4)))
                .singleElement()
                .extracting(Parked::reason)
                .asString()
                .contains("follows seq 2");
        assertThat(clerkJournal.texts()).containsExactly("1 shared-open");

        assertThat(clerk.take(log.at(2), log.at(4))).isEmpty();
        assertThat(log.texts()).endsWith("5 clerk saw 3#1");
    }

    @Test
    void aServiceThatHasHandedOverTheTurnTakesNoCommand() {
        desk.take(command(RUN, 1, "ask"));
        CommandEnvelope outOfOrder = command(RUN, 3, "note");
        CommandEnvelope midDecision = command(RUN, 2, "note");

        desk.take(outOfOrder, midDecision);

        assertThat(deskJournal.rows).hasSize(3);
        assertThat(log.refusals).isEqualTo(Map.of(outOfOrder.id(), "stale_state", midDecision.id(), "stale_state"));
    }

    @Test
    void aRefusalIsNotAnEvent() {
        CommandEnvelope nonsense = command(RUN, 1, "nonsense");

        desk.take(nonsense);

        assertThat(log.refusals).isEqualTo(Map.of(nonsense.id(), "unknown"));
        assertThat(deskJournal.rows).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"throw", "huge", "overflow"})
    void anInputThatCannotBeDecidedIsParkedAndStopsNoOther(String bad) {
        CommandEnvelope broken = command(RUN, 1, bad);

        List<Parked> parked = desk.take(broken, command(OTHER_RUN, 0, "open"), command(RUN, 1, "note"));

        assertThat(parked).extracting(Parked::input).containsExactly(broken);
        assertThat(log.texts()).containsExactly("1 shared-open", "1 shared-open", "2 noted#1");
    }

    @Test
    void anErrorInFoldingOneRunStopsNoOther() {
        desk.take(command(RUN, 1, "note"));
        toys.unfoldable = "noted#1";
        CommandEnvelope broken = command(RUN, 2, "note");

        List<Parked> parked = new Replica("desk", deskJournal).take(broken, command(OTHER_RUN, 0, "open"));

        assertThat(parked).extracting(Parked::input).containsExactly(broken);
        assertThat(log.events.getLast().run()).isEqualTo(OTHER_RUN);
    }

    @Test
    void runsThatTheJournalRejectsAreParkedAloneAndGoInOnceItTakesThem() {
        List<Input> openings = IntStream.range(10, 74)
                .<Input>mapToObj(id -> command(new RunId(new UUID(0, id)), 0, "open"))
                .toList();
        List<Input> rejected = List.of(openings.get(5), openings.get(40));
        deskJournal.forbidden =
                Set.of(rejected.getFirst().run(), rejected.getLast().run());
        deskJournal.appends = 0;

        List<Parked> parked = BatchBisection.handle(openings, desk.loop::process);

        assertThat(parked).extracting(Parked::input).isEqualTo(rejected);
        assertThat(parked.getFirst().reason()).isEqualTo("The journal rejected the data: a constraint");
        assertThat(log.events).hasSize(1 + 62).isEqualTo(deskJournal.rows);
        assertThat(deskJournal.appends).as("two halves at each of six depths").isEqualTo(1 + 2 + 5 * 4);

        deskJournal.forbidden = Set.of();
        assertThat(BatchBisection.handle(rejected, desk.loop::process)).isEmpty();
        assertThat(log.events).hasSize(1 + 64);
    }

    @Test
    void anOutageParksNothing() {
        log.down = true;

        assertThatThrownBy(() -> BatchBisection.handle(List.of(command(RUN, 1, "note")), desk.loop::process))
                .isInstanceOf(Unavailable.class);
    }

    @Test
    void aHandoverIsNotJournaledWithoutItsDecision() {
        desk.take(command(RUN, 1, "trick"));

        assertThat(clerk.take(log.at(1), log.at(2))).hasSize(1);
        assertThat(clerkJournal.texts()).containsExactly("1 shared-open");
    }
}
