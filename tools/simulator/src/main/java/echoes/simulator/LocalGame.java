package echoes.simulator;

import static java.util.Objects.requireNonNull;

import echoes.combat.CombatRules;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.RunSettings;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.Refusal;
import echoes.eventsourcing.RunId;
import echoes.mapgen.MapgenRules;
import echoes.player.PlayerRules;
import echoes.view.fold.RunView;
import echoes.world.WorldRules;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One run, played through the four services' own rules with no stack. Each folds only what it would be sent. */
public final class LocalGame {
    /** Is told of each decision, once every service has folded it. */
    public interface Listener {
        void decided(Decider<?, Command, Event> writer, Decision.Accepted<Event> decision);
    }

    private record Unviewed(Event event, Instant at) {}

    private final List<Service<?>> services;
    private final Library library;
    private final List<Listener> listeners = new ArrayList<>();
    private final List<Unviewed> unviewed = new ArrayList<>();
    private Service<?> writer;
    private @Nullable RunView view;

    /** The rules, shared by any number of games. */
    public record Rules(String gamedataHash, Library library, RunSettings settings) {
        public static Rules builtIn(RunSettings settings) {
            return of(Bundle.builtIn(), settings);
        }

        public static Rules of(Bundle bundle, RunSettings settings) {
            GameData data = bundle.data();
            return new Rules(bundle.hash(), _ -> data, settings);
        }

        public GameData data() {
            return library.get(gamedataHash);
        }
    }

    /** A game whose first command must start the run. */
    public LocalGame(Rules rules) {
        this.library = rules.library();
        this.services = List.of(
                new Service<>(new PlayerRules(library, rules.gamedataHash(), rules.settings())),
                new Service<>(new WorldRules(library)),
                new Service<>(new MapgenRules(library)),
                new Service<>(new CombatRules(library)));
        this.writer = services.getFirst();
    }

    /** A game that has been started. */
    public LocalGame(Rules rules, StartRun start, Consumer<Event> onEvent) {
        this(rules);
        listen((_, decision) -> decision.events().forEach(onEvent));
        play(start, Instant.EPOCH);
    }

    public void listen(Listener listener) {
        listeners.add(listener);
    }

    /** Folds an event that was decided earlier, so that a stored run can be played on from where it asked for input. */
    public void restore(EventEnvelope stored) {
        writer = service(stored.source());
        fold(GameCatalogue.INSTANCE.decode(stored), stored.foldedBy(), stored.time());
    }

    /** The view is folded only when it is asked for, since verifying a run needs none. */
    public RunView view() {
        for (Unviewed next : unviewed) {
            view = view == null
                    ? RunView.begin(new RunId(new UUID(0, 0)), (RunStarted) next.event, library)
                    : view.evolve(next.event, next.at);
        }
        unviewed.clear();
        return requireNonNull(view);
    }

    public Stream<Decider<?, Command, Event>> deciders() {
        return services.stream().map(service -> service.rules);
    }

    /** Throws {@link IllegalArgumentException} with the refusal's words if the rules refuse it. */
    public void play(Command command, Instant at) {
        tryToPlay(command, at).ifPresent(refusal -> {
            throw new IllegalArgumentException(refusal.detail());
        });
    }

    /** Plays one turn: the command's own decision, and every handover that follows from it. */
    public Optional<Refusal> tryToPlay(Command command, Instant at) {
        return switch (writer.decide(command, at)) {
            case Decision.Refused<Event> refused -> Optional.of(refused.refusal());
            case Decision.Accepted<Event> first -> {
                Decision.Accepted<Event> decision = first;
                publish(decision, at);
                while (decision.next().isHandover()) {
                    writer = service(decision.next().holder());
                    decision = writer.onHandover();
                    publish(decision, at);
                }
                yield Optional.empty();
            }
        };
    }

    private void publish(Decision.Accepted<Event> decision, Instant at) {
        int left = decision.events().size();
        for (Event event : decision.events()) {
            NextWriter next = --left == 0 ? decision.next() : null;
            fold(event, GameCatalogue.INSTANCE.readersOf(event, writer.rules.name(), next), at);
        }
        listeners.forEach(listener -> listener.decided(writer.rules, decision));
    }

    private void fold(Event event, List<String> readers, Instant at) {
        for (String reader : readers) {
            service(reader).fold(event, at);
        }
        unviewed.add(new Unviewed(event, at));
    }

    private Service<?> service(String name) {
        for (Service<?> service : services) {
            if (service.rules.name().equals(name)) {
                return service;
            }
        }
        throw new NoSuchElementException("There is no service " + name);
    }

    /** One service's rules, and what it knows of the run. */
    private static final class Service<S> {
        private final Decider<S, Command, Event> rules;
        private @Nullable S state;

        Service(Decider<S, Command, Event> rules) {
            this.rules = rules;
        }

        void fold(Event event, Instant at) {
            state = state == null ? rules.begin(event) : rules.evolve(state, event, at);
        }

        Decision<Event> decide(Command command, Instant at) {
            return state == null ? rules.open(command) : rules.decide(state, command, at);
        }

        Decision.Accepted<Event> onHandover() {
            return rules.onHandover(requireNonNull(state));
        }
    }
}
