package echoes.analysis.stream;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.analysis.Samples;
import echoes.contracts.PlayerId;
import echoes.contracts.command.Origin;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class EventHistoryTest {
    private static final List<Row> RUN = Samples.run(0);

    private static List<Row> whole(List<Row> rows) {
        return Samples.read(Samples.source(rows), Selection.ALL);
    }

    @Test
    void repeatedAndEarlyEventsComeOutOnceAndInOrder() {
        List<Row> muddled = new ArrayList<>(RUN);
        muddled.addAll(RUN.subList(10, 200));
        Collections.shuffle(muddled, new Random(1));

        assertThat(whole(muddled)).isEqualTo(RUN);
    }

    @Test
    void missingEventsAreAnErrorThatNamesEachRun() {
        List<Row> rows = new ArrayList<>(Samples.EVENTS);
        rows.removeAll(List.of(Samples.run(0).get(6), Samples.run(2).getFirst()));

        assertThatThrownBy(() -> whole(rows))
                .hasMessageContaining("2 runs")
                .hasMessageContaining(Samples.RUNS.get(0) + " (seq 7)")
                .hasMessageContaining(Samples.RUNS.get(2) + " (seq 1)");
    }

    @Test
    void aFileThatStopsInsideADecisionIsNotWhole() {
        Row cut = RUN.stream().filter(row -> !row.endsDecision()).findFirst().orElseThrow();

        assertThatThrownBy(() -> whole(RUN.subList(0, cut.seq())))
                .hasMessageContaining("(seq " + (cut.seq() + 1) + ")");
    }

    @Test
    void halfADecisionIsHeldBackUntilTheRestComes() {
        Row cut = RUN.stream().filter(row -> !row.endsDecision()).findFirst().orElseThrow();
        InOrder order = new InOrder(Map.of());

        assertThat(order.add(RUN.subList(0, cut.seq()))).isEqualTo(RUN.subList(0, cut.seq() - 1));
        assertThat(order.holdsBack()).isTrue();
        assertThat(new InOrder(order.heads()).add(RUN)).isEqualTo(RUN.subList(cut.seq() - 1, RUN.size()));
    }

    @Test
    void filtersChooseByRunPlayerOriginTypeAndTime() {
        PlayerId person = new PlayerId(new UUID(1, 1));
        List<Row> theirs = Samples.abandoned(person, Instant.parse("2026-06-01T00:00:00Z"));
        List<Row> all = Stream.concat(Samples.EVENTS.stream(), theirs.stream()).toList();
        Function<Selection, List<Row>> chosen = selection -> Samples.read(Samples.source(all), selection);
        Instant then = theirs.getFirst().time();

        assertThat(chosen.apply(Selection.ofRuns(Set.of(Samples.RUNS.get(1))))).isEqualTo(Samples.run(1));
        assertThat(chosen.apply(new Selection(Set.of(), Set.of(person), Set.of(), Set.of("RunEnded"), null, null)))
                .containsExactly(theirs.getLast());
        assertThat(chosen.apply(new Selection(Set.of(), Set.of(), Set.of(Origin.BOT), Set.of(), null, null)))
                .isEqualTo(Samples.EVENTS);
        assertThat(chosen.apply(new Selection(Set.of(), Set.of(), Set.of(), Set.of(), then, null)))
                .isEqualTo(theirs);
        assertThat(chosen.apply(new Selection(Set.of(), Set.of(), Set.of(), Set.of(), null, then)))
                .isEqualTo(Samples.EVENTS);
    }

    @Test
    void interleavedRunsAreGatheredThroughTheDiskWhenMemoryIsShort() {
        List<Row> interleaved = Samples.EVENTS.stream()
                .filter(row -> !row.equals(RUN.getLast()))
                .sorted(Comparator.comparingInt(Row::seq))
                .toList();
        List<List<String>> gathered = new ArrayList<>();

        WholeRuns.forEach(
                Samples.source(interleaved).read(Set.of()),
                run -> Samples.lines(run.stream().map(Row::of).toList()),
                gathered::add,
                50_000);

        assertThat(gathered)
                .hasSameSizeAs(Samples.RUNS)
                .contains(Samples.lines(RUN.subList(0, RUN.size() - 1)), Samples.lines(Samples.run(1)));
    }
}
