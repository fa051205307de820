package echoes.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.command.Command;
import echoes.contracts.command.Origin;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.RunSettings;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Library;
import echoes.contracts.unit.Hours;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import echoes.eventsourcing.Refusal;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Given these events, when this input, then these events. Shared by the tests of every service's rules. */
public final class Scenario<S> {
    public static final Bundle BUNDLE = Bundle.builtIn();
    public static final GameData DATA = BUNDLE.data();
    public static final Library LIBRARY = hash -> DATA;
    public static final RunSettings SETTINGS = new RunSettings(5000, 0, Hours.ofWeeks(4));
    public static final PlayerId PLAYER = new PlayerId(new UUID(0, 1));

    private final Decider<S, Command, Event> decider;
    private final S state;
    private final Instant now;

    private Scenario(Decider<S, Command, Event> decider, S state, Instant now) {
        this.decider = decider;
        this.state = state;
        this.now = now;
    }

    public static RunStarted runStarted(String seed) {
        return runStarted(seed, SETTINGS);
    }

    public static RunStarted runStarted(String seed, RunSettings settings) {
        return new RunStarted(
                PLAYER,
                Origin.HUMAN,
                seed,
                true,
                "sloop",
                "v2-small",
                null,
                settings,
                BUNDLE.hash(),
                RunStarted.CURRENT_EDITION,
                null);
    }

    public static <S> Scenario<S> given(Decider<S, Command, Event> decider, RunStarted first, Event... rest) {
        return new Scenario<>(decider, decider.begin(first), Instant.EPOCH).and(rest);
    }

    /** Each event goes through JSON, as it does between services. */
    public Scenario<S> and(Event... events) {
        GameCatalogue catalogue = GameCatalogue.INSTANCE;
        S next = state;
        for (Event event : events) {
            Event read = catalogue.decode(
                    catalogue.typeOf(event), catalogue.schemaVersionOf(event), catalogue.encode(event));
            assertThat(read).isEqualTo(event);
            next = decider.evolve(next, read, now);
        }
        return new Scenario<>(decider, next, now);
    }

    public Scenario<S> later(Duration wait) {
        return new Scenario<>(decider, state, now.plus(wait));
    }

    public S state() {
        return state;
    }

    public Result when(Command command) {
        return new Result(decider.decide(state, command, now));
    }

    public Result whenHandedOver() {
        return new Result(decider.onHandover(state));
    }

    public final class Result {
        private final Decision<Event> decision;

        private Result(Decision<Event> decision) {
            this.decision = decision;
        }

        public List<Event> events() {
            return accepted().events();
        }

        public <E extends Event> List<E> all(Class<E> type) {
            return events().stream().filter(type::isInstance).map(type::cast).toList();
        }

        public <E extends Event> E only(Class<E> type) {
            assertThat(all(type)).hasSize(1);
            return all(type).getFirst();
        }

        public Result then(Event... expected) {
            assertThat(events()).containsExactly(expected);
            return this;
        }

        public Result thenNextWriterIs(String holder) {
            assertThat(accepted().next().holder()).isEqualTo(holder);
            return this;
        }

        public Refusal thenRefused(String code) {
            assertThat(decision).isInstanceOf(Decision.Refused.class);
            Refusal refusal = ((Decision.Refused<Event>) decision).refusal();
            assertThat(refusal.code()).isEqualTo(code);
            return refusal;
        }

        /** The scenario with this decision's events folded in. */
        public Scenario<S> afterwards() {
            return and(events().toArray(Event[]::new));
        }

        private Decision.Accepted<Event> accepted() {
            assertThat(decision).isInstanceOf(Decision.Accepted.class);
            return (Decision.Accepted<Event>) decision;
        }
    }
}
