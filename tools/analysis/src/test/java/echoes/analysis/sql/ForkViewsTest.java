package echoes.analysis.sql;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.analysis.Samples;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.Row;
import echoes.analysis.stream.Selection;
import echoes.analysis.verify.Verifier;
import echoes.eventsourcing.NextWriter;
import echoes.tools.ProgressListener;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ForkViewsTest {
    private static final List<Row> PARENT = Samples.run(0);

    /** In the middle of the last fight. */
    private static final int SEQ = PARENT.stream()
            .filter(row -> row.type().equals("CombatStarted"))
            .flatMap(fight -> PARENT.stream()
                    .skip(fight.seq() - 1)
                    .filter(row -> NextWriter.INPUT.equals(row.envelope().next()))
                    .limit(1))
            .toList()
            .getLast()
            .seq();

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void forksAndTheirForksVerifyAndCountOnlyTheirOwnEvents(boolean recordsParent) throws IOException {
        List<Row> fork = Samples.givenUp(Samples.fork(PARENT, SEQ, recordsParent));
        List<Row> second = Samples.fork(fork, SEQ, recordsParent);
        List<Row> rows = Samples.with(
                Stream.of(PARENT, fork, second).flatMap(List::stream).toList());
        String inFork = " where run_id = '" + fork.getFirst().run() + "'";

        assertThat(Verifier.verify(Samples.source(rows), Set.of()).lines())
                .singleElement()
                .asString()
                .contains("3 verified");
        try (Warehouse warehouse = Warehouse.of(Samples.source(rows), Selection.ALL, ProgressListener.NOBODY)) {
            for (String view : List.of("encounter_rolls", "voyage_started", "encounter_triggered", "chart_generated")) {
                assertThat(warehouse.list("select run_id from " + view))
                        .as(view)
                        .isNotEmpty()
                        .allMatch(row -> row.get("run_id")
                                .asText()
                                .equals(Samples.RUNS.getFirst().toString()));
            }
            assertThat(warehouse.list("select seq from all_events" + inFork + " and inherited"))
                    .hasSize(SEQ - 1);
            assertThat(warehouse.list("from places" + inFork)).isNotEmpty();
            assertThat(warehouse.list("from fights join runs using (run_id) where origin = 'fork'"))
                    .as("only the fight that a fork ended")
                    .singleElement()
                    .matches(fight -> fight.get("ended_seq").asInt() > SEQ);
            JsonNode run = warehouse.list("from runs" + inFork).getFirst();
            assertThat(run.get("actions").asInt()).isOne();
            assertThat(run.get("events").asInt()).isEqualTo(1 + fork.size() - SEQ);
            assertThat(run.get("parent_run").textValue())
                    .isEqualTo(recordsParent ? Samples.RUNS.getFirst().toString() : null);
            assertThat(run.get("parent_seq").numberValue()).isEqualTo(recordsParent ? SEQ : null);
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void anExportThatLeavesOutAForksStartLeavesOutItsCopies(boolean recordsParent) {
        List<Row> fork = Samples.givenUp(Samples.fork(PARENT, SEQ, recordsParent));
        List<Row> rows =
                Samples.with(Stream.concat(PARENT.stream(), fork.stream()).toList());
        Selection byType = new Selection(Set.of(), Set.of(), Set.of(), Set.of("CombatStarted", "RunEnded"), null, null);
        Selection earlier = new Selection(
                Set.of(), Set.of(), Set.of(), Set.of(), null, fork.getFirst().time());
        Function<Selection, List<String>> ofTheFork = selection -> EventHistory.whole(Samples.source(rows), selection)
                .flatMap(List::stream)
                .filter(row ->
                        !row.isGamedata() && row.run().equals(fork.getFirst().run()))
                .map(Row::type)
                .toList();

        assertThat(ofTheFork.apply(byType)).containsExactly("RunEnded");
        assertThat(ofTheFork.apply(earlier)).isEmpty();
        assertThat(ofTheFork.apply(Selection.ALL)).hasSameSizeAs(fork);
    }
}
