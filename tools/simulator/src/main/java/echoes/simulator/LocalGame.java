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
import echoes.eventsourcing.RunId;
import echoes.mapgen.MapgenRules;
import echoes.player.PlayerRules;
import echoes.view.fold.RunView;
import echoes.world.WorldRules;
import java.time.Instant;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run, played through the four services' own rules with no stack. Each folds only what it would be sent. */
public final class LocalGame {
    private final List<Seat<?>> seats;

    private final Library library;
    private final Consumer<Event> listener;
    private Seat<?> asking;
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

    public LocalGame(Rules rules, StartRun start, Consumer<Event> listener) {
        this.library = rules.library();
        this.listener = listener;
        PlayerRules playerRules = new PlayerRules(library, rules.gamedataHash(), rules.settings());
        Seat<?> player = new Seat<>(playerRules);
        this.seats = List.of(
                player,
                new Seat<>(new WorldRules(library)),
                new Seat<>(new MapgenRules(library)),
                new Seat<>(new CombatRules(library)));
        this.asking = player;
        settle(playerRules.open(start), Instant.EPOCH);
    }

    public RunView view() {
        return requireNonNull(view);
    }

    /** Throws {@link IllegalArgumentException} with the refusal's words if the rules refuse it. */
    public void play(Command command, Instant at) {
        settle(asking.decide(command, at), at);
    }

    private void settle(Decision<Event> first, Instant at) {
        Decision.Accepted<Event> decision = switch (first) {
            case Decision.Accepted<Event> accepted -> accepted;
            case Decision.Refused<Event> refused ->
                throw new IllegalArgumentException(refused.refusal().detail());
        };
        publish(decision, at);
        while (decision.next().isHandover()) {
            asking = seat(decision.next().holder());
            decision = asking.onHandover();
            publish(decision, at);
        }
    }

    private void publish(Decision.Accepted<Event> decision, Instant at) {
        int left = decision.events().size();
        for (Event event : decision.events()) {
            for (String reader :
                    GameCatalogue.INSTANCE.readersOf(event, asking.name(), --left == 0 ? decision.next() : null)) {
                seat(reader).fold(event, at);
            }
            view = view == null
                    ? RunView.begin(new RunId(new UUID(0, 0)), (RunStarted) event, library)
                    : view.evolve(event, at);
            listener.accept(event);
        }
    }

    private Seat<?> seat(String service) {
        for (Seat<?> seat : seats) {
            if (seat.name().equals(service)) {
                return seat;
            }
        }
        throw new NoSuchElementException("There is no service " + service);
    }

    private static final class Seat<S> {
        private final Decider<S, Command, Event> rules;
        private @Nullable S state;

        Seat(Decider<S, Command, Event> rules) {
            this.rules = rules;
        }

        String name() {
            return rules.name();
        }

        void fold(Event event, Instant at) {
            state = state == null ? rules.begin(event) : rules.evolve(state, event, at);
        }

        Decision<Event> decide(Command command, Instant at) {
            return rules.decide(requireNonNull(state), command, at);
        }

        Decision.Accepted<Event> onHandover() {
            return rules.onHandover(requireNonNull(state));
        }
    }
}
