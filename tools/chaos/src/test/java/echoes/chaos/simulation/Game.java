package echoes.chaos.simulation;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.combat.CombatRules;
import echoes.contracts.PlayerId;
import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Origin;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.BatchLoop;
import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.EventLog;
import echoes.eventsourcing.GaplessPrefixes;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.PreviousSeqs;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.mapgen.MapgenRules;
import echoes.player.PlayerRules;
import echoes.settings.Settings;
import echoes.simulator.LocalGame;
import echoes.world.WorldRules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;

/** The four services' real rules and batch loops, and the projector's real ordering, over a simulated log and journals. */
final class Game {
    static final LocalGame.Rules RULES = LocalGame.Rules.builtIn(
            Settings.from(Map.of("ECHOES_MOVEMENT_COOLDOWN", "0s")).forRuns());

    private static final int RUNS = 3;
    private static final int STORMY_STEPS = 8000;
    private static final int CALM_STEPS = 40_000;

    /** About two runs, so that some are put out and loaded again. */
    private static final long CACHE_BYTES = 200_000;

    final FaultSchedule fate;
    final SimulatedTopics topics;
    final SimulatedJournal history;
    final Group projector;
    final Map<String, SimulatedJournal> journals = new TreeMap<>();
    final List<Group> groups = new ArrayList<>();
    final List<Gateway> gateways;
    final List<Tab> tabs = new ArrayList<>();
    final Set<Input> poison = new HashSet<>();
    final Map<RunId, Set<Integer>> projected = new HashMap<>();

    private final Bug bug;

    Game(long seed, Bug bug) {
        this.bug = bug;
        this.fate = new FaultSchedule(seed);
        this.topics = new SimulatedTopics(fate);
        this.history = new SimulatedJournal(fate, Bug.NONE);
        this.projector = new Group(fate, topics, Bug.NONE, EventEnvelope.class::isInstance, this::projector);
        this.gateways = List.of(new Gateway(this), new Gateway(this));
        groups.add(projector);
        serve(new PlayerRules(RULES.library(), RULES.gamedataHash(), RULES.settings()));
        serve(new WorldRules(RULES.library()));
        serve(new MapgenRules(RULES.library()));
        serve(new CombatRules(RULES.library()));
        for (int i = 0; i < RUNS; i++) {
            RunId run = new RunId(new UUID(0, i));
            StartRun start = new StartRun(
                    new PlayerId(new UUID(1, i)), Origin.HUMAN, "secret-" + seed + "-" + i, false, null, null, null);
            tabs.addAll(List.of(new Tab(this, run, start), new Tab(this, run, start)));
        }
        fate.actors.add(this::poison);
    }

    /** Plays through faults, and then in calm until nothing is left to do, and checks the invariants. */
    Game play() {
        while (fate.steps < STORMY_STEPS && !tabs.stream().allMatch(Tab::isDone)) {
            fate.step();
        }
        fate.calm = true;
        for (int left = CALM_STEPS; left > 0 && !isAtRest(); left--) {
            fate.step();
        }
        new Checks(this).all();
        return this;
    }

    boolean isAtRest() {
        return tabs.stream().allMatch(Tab::isDone)
                && topics.delayed.isEmpty()
                && groups.stream().allMatch(group -> group.isIdle() && poison.containsAll(group.parked));
    }

    CommandEnvelope attempt(RunId run, int seq, String target, String trace, String command) {
        return new CommandEnvelope(
                new UUID(2, fate.dice.nextLong()), run, seq, target, Instant.ofEpochMilli(fate.steps), trace, command);
    }

    private void serve(Decider<?, Command, Event> rules) {
        String name = rules.name();
        SimulatedJournal journal = new SimulatedJournal(fate, bug);
        journals.put(name, journal);
        EventLog log = new EventLog() {
            @Override
            public void publish(List<EventEnvelope> events) {
                topics.send(events);
            }

            @Override
            public void refuse(CommandEnvelope attempt, Refusal refusal) {
                fate.faults.merge("lost race", 1, Integer::sum);
            }
        };
        groups.add(new Group(
                fate,
                topics,
                bug,
                input -> input instanceof EventEnvelope event
                        ? event.foldedBy().contains(name) && !event.source().equals(name)
                        : ((CommandEnvelope) input).target().equals(name),
                () -> {
                    BatchLoop<?, ?, ?> loop = new BatchLoop<>(rules, GameCatalogue.INSTANCE, journal, log, CACHE_BYTES);
                    return inputs -> loop.process(inputs.stream()
                            .map(input -> asIfNew(input, journal))
                            .toList());
                }));
    }

    /** The planted bug: a command that has been decided is taken for a new one. */
    private Input asIfNew(Input input, SimulatedJournal journal) {
        return bug == Bug.DECIDES_AGAIN_ON_REDELIVERY
                        && input instanceof CommandEnvelope old
                        && journal.of(old.run()).values().stream()
                                .anyMatch(row -> row.traceparent().equals(old.traceparent()))
                ? attempt(old.run(), journal.of(old.run()).lastKey(), old.target(), old.traceparent(), old.command())
                : input;
    }

    private Group.Handler projector() {
        GaplessPrefixes prefixes = new GaplessPrefixes(history::load);
        return inputs -> {
            List<EventEnvelope> events = inputs.stream()
                    .map(EventEnvelope.class::cast)
                    .filter(event -> GameCatalogue.INSTANCE.knows(event.type(), event.schemaVersion()))
                    .toList();
            history.storeCopies(events);
            GaplessPrefixes.Advance advance = prefixes.advance(events);
            for (EventEnvelope event : advance.events()) {
                Set<Integer> seqs = projected.computeIfAbsent(event.run(), _ -> new HashSet<>(Set.of(0)));
                Invariant.ONE_ORDER.require(
                        seqs.contains(event.seq() - 1), () -> Position.of(event) + " was projected across a gap");
                seqs.add(event.seq());
            }
            fate.between();
            prefixes.commit(advance);
            return List.of();
        };
    }

    /** For a run in play: a command that is no JSON, one that makes the rules throw, or an event from a later version. */
    private void poison() {
        Tab tab = fate.pick(tabs);
        if (tab.wish != null && fate.strikes("poison", 0.01)) {
            int seq = tab.wish.seq();
            Input record = fate.pick(List.of(
                    attempt(tab.run, seq, tab.wish.target(), "poison", "{"),
                    attempt(tab.run, seq, tab.wish.target(), "poison", "{\"type\":\"move\"}"),
                    new EventEnvelope(
                            tab.run,
                            seq + 1,
                            Services.WORLD,
                            "VolcanoErupted",
                            99,
                            1,
                            Instant.EPOCH,
                            seq,
                            null,
                            null,
                            Services.DECIDING,
                            PreviousSeqs.NONE.advance(Services.DECIDING, seq),
                            "poison",
                            "{}".getBytes(UTF_8))));
            poison.add(record);
            topics.append(record);
        }
    }
}
