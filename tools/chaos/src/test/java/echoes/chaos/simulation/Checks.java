package echoes.chaos.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.analysis.replay.Replay;
import echoes.analysis.verify.Difference;
import echoes.analysis.verify.RunCheck;
import echoes.contracts.Json;
import echoes.contracts.command.Phase;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.GaplessPrefixes;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.settings.Settings;
import echoes.view.Screen;
import echoes.view.api.Outcome;
import echoes.view.fold.Turn;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** The invariants, as they must hold when a game has come to rest. The journals of the events' writers are the truth. */
record Checks(Game game) {
    private static final Screen SCREEN = new Screen(Settings.from(Map.of()));

    void all() {
        game.tabs.forEach(this::oneOrder);
        game.tabs.forEach(this::noneLostOrDoubled);
        for (Tab tab : game.tabs) {
            Invariant.NO_RUN_STUCK.require(tab.isDone(), () -> "run " + tab.run + " never answered " + tab.wish);
        }
        Invariant.BOUNDED.require(
                game.isAtRest(), () -> "with no faults and no players, records are still sent or parked");
        game.tabs.forEach(this::statesAreFoldsThatHideTheSeed);
        game.tabs.stream().map(tab -> tab.run).distinct().forEach(run -> {
            rebuildable(run);
            RunCheck.of(written(run), Game.RULES.library())
                    .whyNotRepeatable()
                    .ifPresent(finding -> Invariant.DETERMINISTIC.require(false, finding::toString));
        });
    }

    private List<EventEnvelope> written(RunId run) {
        return game.journals.entrySet().stream()
                .flatMap(journal -> journal.getValue().of(run).values().stream()
                        .filter(event -> event.source().equals(journal.getKey())))
                .sorted(Comparator.comparingInt(EventEnvelope::seq))
                .toList();
    }

    private void oneOrder(Tab tab) {
        List<EventEnvelope> run = written(tab.run);
        Invariant.ONE_ORDER.require(
                GaplessPrefixes.prefixOf(run).size() == run.size(), () -> "run " + tab.run + " has a gap or a fork");
        Stream.concat(
                        game.topics.logs.get(SimulatedTopics.partitionOf(tab.run)).stream(),
                        game.journals.values().stream().flatMap(journal -> journal.of(tab.run).values().stream()))
                .filter(record -> record.run().equals(tab.run) && !game.poison.contains(record))
                .forEach(copy -> Invariant.ONE_ORDER.require(
                        copy.seq() <= run.size()
                                && Difference.between((EventEnvelope) copy, run.get(copy.seq() - 1))
                                        .isEmpty(),
                        () -> "two events have " + Position.of(copy)));
    }

    private void noneLostOrDoubled(Tab tab) {
        List<EventEnvelope> decisions = written(tab.run).stream()
                .filter(event -> event.command() != null)
                .toList();
        Set<String> wishes = new HashSet<>();
        decisions.forEach(first -> Invariant.NONE_LOST_OR_DOUBLED.require(
                wishes.add(first.traceparent()), () -> "an action took effect again at " + Position.of(first)));
        tab.acknowledged.forEach(wish -> Invariant.NONE_LOST_OR_DOUBLED.require(
                decisions.stream()
                        .anyMatch(first -> first.cause() == wish.seq()
                                && GameCatalogue.INSTANCE
                                        .decodeCommand(first.command())
                                        .equals(wish.command())),
                () -> "run " + tab.run + " has lost " + wish));
    }

    private void statesAreFoldsThatHideTheSeed(Tab tab) {
        Map<Integer, Turn> folded = new HashMap<>();
        Replay.fold(written(tab.run), Game.RULES.library(), turn -> folded.put(turn.seq(), turn));
        for (Turn turn : tab.shown) {
            Outcome outcome = SCREEN.outcome(turn);
            Invariant.STATE_IS_A_FOLD.require(
                    folded.containsKey(turn.seq()) && outcome.equals(SCREEN.outcome(folded.get(turn.seq()))),
                    () -> "run " + tab.run + " was shown otherwise at seq " + turn.seq());
            Invariant.NO_LEAK.require(
                    turn.after().phase() == Phase.ENDED
                            || !new String(Json.write(outcome), UTF_8).contains(tab.start.seed()),
                    () -> "run " + tab.run + " showed its seed at seq " + turn.seq());
        }
    }

    private void rebuildable(RunId run) {
        List<EventEnvelope> written = written(run);
        Invariant.REBUILDABLE.require(
                List.copyOf(game.history.of(run).values()).equals(written)
                        && game.projected.get(run).contains(written.size()),
                () -> "the history or the projection of run " + run + " is not what its journals give");
        written.forEach(event -> event.foldedBy()
                .forEach(reader -> Invariant.REBUILDABLE.require(
                        game.journals.get(reader).of(run).containsKey(event.seq()),
                        () -> reader + " lacks " + Position.of(event))));
    }
}
