package echoes.analysis.replay;

import static java.util.Objects.requireNonNull;

import echoes.combat.CombatRules;
import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.RunSettings;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.BatchLoop;
import echoes.eventsourcing.CommandEnvelope;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.EventLog;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Journal;
import echoes.eventsourcing.Parked;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.mapgen.MapgenRules;
import echoes.player.PlayerRules;
import echoes.world.WorldRules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** One run on the services' own write path, with memory for journals and log. Its events are as a stack's would be. */
public final class LocalRun {
    private static final UUID ONLY_ATTEMPT = new UUID(0, 0);

    private final RunId run;
    private final Map<String, Service> services = new HashMap<>();
    private final List<EventEnvelope> events = new ArrayList<>();
    private @Nullable Refusal refusal;

    /** A new run pins this game data and these settings. */
    public LocalRun(RunId run, Library library, String gamedata, RunSettings settings) {
        this.run = run;
        for (Decider<?, Command, Event> rules : List.<Decider<?, Command, Event>>of(
                new PlayerRules(library, gamedata, settings),
                new WorldRules(library),
                new MapgenRules(library),
                new CombatRules(library))) {
            services.put(rules.name(), new Service(rules));
        }
    }

    /** With the data and settings that a recorded run pinned. */
    public static LocalRun like(EventEnvelope first, Library library) {
        RunStarted start = (RunStarted) GameCatalogue.INSTANCE.decode(first);
        return new LocalRun(first.run(), library, start.gamedata(), start.settings());
    }

    /** The first event that a rule code other than this build's decided. */
    public Optional<EventEnvelope> firstUnderOtherRules(List<EventEnvelope> recorded) {
        return recorded.stream()
                .filter(event -> services.containsKey(event.source())
                        && event.rulesVersion() != service(event.source()).rulesVersion)
                .findFirst();
    }

    public List<EventEnvelope> events() {
        return Collections.unmodifiableList(events);
    }

    /** Plays a command until input is asked for again. Throws {@link IllegalStateException} if the rules fail. */
    public Optional<Refusal> play(String command, Instant time, String traceparent) {
        refusal = null;
        String asking = events.isEmpty() ? Services.PLAYER : events.getLast().source();
        Service holder = service(asking);
        holder.inbox.add(new CommandEnvelope(ONLY_ATTEMPT, run, events.size(), asking, time, traceparent, command));
        holder.work();
        while (refusal == null && requireNonNull(events.getLast().next()).isHandover()) {
            service(requireNonNull(events.getLast().next()).holder()).work();
        }
        return Optional.ofNullable(refusal);
    }

    private Service service(String name) {
        return requireNonNull(services.get(name));
    }

    private final class Service implements Journal, EventLog {
        private final int rulesVersion;
        private final BatchLoop<?, Command, Event> loop;
        private final List<Input> inbox = new ArrayList<>();
        private final List<EventEnvelope> journal = new ArrayList<>();

        Service(Decider<?, Command, Event> rules) {
            this.rulesVersion = rules.rulesVersion();
            this.loop = new BatchLoop<>(rules, GameCatalogue.INSTANCE, this, this, Long.MAX_VALUE);
        }

        void work() {
            List<Parked> parked = loop.process(inbox);
            inbox.clear();
            if (!parked.isEmpty()) {
                throw new IllegalStateException(parked.getFirst().reason());
            }
        }

        @Override
        public Map<RunId, List<EventEnvelope>> load(Collection<RunId> runs) {
            return journal.isEmpty() ? Map.of() : Map.of(run, journal);
        }

        /** No input is ever repeated here. */
        @Override
        public Map<Position, List<EventEnvelope>> decisionsAfter(Collection<Position> causes) {
            return Map.of();
        }

        @Override
        public boolean append(List<EventEnvelope> decided) {
            return journal.addAll(decided);
        }

        @Override
        public void publish(List<EventEnvelope> decided) {
            for (EventEnvelope event : decided) {
                events.add(event);
                event.foldedBy().stream()
                        .filter(reader -> !reader.equals(event.source()))
                        .forEach(reader -> service(reader).inbox.add(event));
            }
        }

        @Override
        public void refuse(CommandEnvelope attempt, Refusal why) {
            refusal = why;
        }
    }
}
