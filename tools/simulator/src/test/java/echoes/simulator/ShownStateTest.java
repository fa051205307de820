package echoes.simulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Escape;
import echoes.contracts.command.Command.HeavyStrike;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.StartExpedition;
import echoes.contracts.command.Command.Wait;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.map.PlaceId;
import echoes.settings.Settings;
import echoes.simulator.bot.Bot;
import echoes.simulator.bot.BotKind;
import echoes.view.Screen;
import echoes.view.api.Action;
import echoes.view.api.Exit;
import echoes.view.api.ExpeditionState;
import echoes.view.api.GameState;
import echoes.view.api.Happening;
import echoes.view.api.LogPage;
import echoes.view.api.PlayerState;
import echoes.view.api.UnavailableAction;
import echoes.view.fold.Fact;
import echoes.view.fold.Turn;
import echoes.view.log.Narrator;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** What the screen shows at points that only play can reach. */
class ShownStateTest {
    private static final Settings SETTINGS = Settings.from(Map.of());
    private static final LocalGame.Rules RULES = LocalGame.Rules.builtIn(SETTINGS.forRuns());
    private static final Screen SCREEN = new Screen(SETTINGS);
    private static final Set<String> STEPS_AND_BLOWS = Set.of(
            "PlayerStepped",
            "PlayerAttacked",
            "PlayerGuarded",
            "EnemyActed",
            "EnemyStunned",
            "StatusInflicted",
            "BloodLost");

    private final List<Fact> facts = new ArrayList<>();
    private final List<Happening> told = new ArrayList<>();
    private LocalGame game;
    private int seq;
    private Instant now = Instant.EPOCH;

    @Test
    void theLogHasEveryLineThatThePlayerWasToldButForStepsAndBlows() {
        int longest = 0;
        for (int i = 0; i < 8; i++) {
            playUntil("log-" + i, i % 2 == 0 ? BotKind.PLANNER : BotKind.RANDOM, state -> state.result() != null);
            List<Happening> log = new ArrayList<>();
            while (log.size() < state().logLines()) {
                LogPage page = Narrator.page(game.view(), log.size() + 1);
                assertThat(page.lines()).hasSize(Math.min(100, page.total() - log.size()));
                log.addAll(page.lines());
            }

            told.removeIf(line -> STEPS_AND_BLOWS.contains(line.type()));
            assertThat(log).isEqualTo(told);
            assertThat(Narrator.page(game.view(), log.size() + 1).lines()).isEmpty();
            longest = Math.max(longest, log.size());
        }
        assertThat(longest).isGreaterThan(100);
    }

    @Test
    void aHeavyStrikeThatIsTooTiringIsListedWithTheRulesOwnReason() {
        playUntilOnSomeSeed(
                state -> state.phase() == Phase.COMBAT && state.player().stamina() < 20);

        assertThat(state().actions()).extracting(Action::label).doesNotContain("Heavy strike");
        String reason = "That takes more stamina than you have left.";
        assertThat(state().unavailable())
                .contains(new UnavailableAction("Heavy strike", "heavy_strike", null, null, "too_tired", reason));
        assertThatThrownBy(() -> play(new HeavyStrike())).hasMessage(reason);
    }

    @Test
    void aBurialAtSeaCountsOnlyTheWeeksBeforeTheEruption() {
        start("late", BotKind.RANDOM);
        IntStream.range(0, 59).forEach(_ -> play(new Wait()));
        Exit longest = state().exits().stream()
                .max(Comparator.comparing(Exit::travelWeeks))
                .orElseThrow();
        assertThat(longest.travelWeeks()).isGreaterThan(0.5);

        play(new Move(new PlaceId(longest.to())));

        assertThat(state().result().ending()).isEqualTo(Ending.BURIED);
        assertThat(state().week()).isEqualTo(30);
        assertThat(state().statistics().weeksSailed()).isEqualTo(0.5);
    }

    @Test
    void aRelicThatWasDroppedInFlightIsShownAsLost() {
        playUntilOnSomeSeed(state -> state.player().relics() == 1);
        assertThat(state().expedition().goals())
                .contains(new ExpeditionState.Goal("relic", "Take the relic", 1, 1, false));

        play(new Escape());
        play(new StartExpedition());

        assertThat(state().player().relics()).isZero();
        assertThat(state().expedition().goals())
                .contains(new ExpeditionState.Goal("relic", "The relic is lost", 0, 1, true));
    }

    @Test
    void aPerkChosenTwiceShowsItsTotal() {
        playUntilOnSomeSeed(state ->
                state.player().perks().stream().anyMatch(perk -> perk.id().equals("sea_legs") && perk.count() == 2));

        assertThat(state().player().perks())
                .extracting(PlayerState.PerkCard::total)
                .contains("+2 armour");
    }

    @Test
    void aTreasureShowsItsWorth() {
        playUntilOnSomeSeed(state -> state.player().inventory().stream()
                .anyMatch(carried -> carried.item().id().equals("silver_plate")));

        int price = RULES.data().item("silver_plate").price();
        assertThat(state().player().inventory())
                .extracting(carried -> carried.item().effect())
                .contains("Scores " + (4 * price) + " points at home, or sells for about " + price + " coins");
    }

    private void playUntilOnSomeSeed(Predicate<GameState> reached) {
        assertThat(IntStream.range(0, 40).anyMatch(i -> playUntil("shown-" + i, BotKind.GREEDY, reached)))
                .as("some seed reaches the state")
                .isTrue();
    }

    private boolean playUntil(String seed, BotKind kind, Predicate<GameState> reached) {
        start(seed, kind);
        Bot bot = kind.create(seed);
        ViewSenses senses = new ViewSenses(game.view());
        while (!reached.test(senses.state()) && senses.state().result() == null) {
            play(bot.choose(senses).orElseThrow());
            senses.at(game.view());
        }
        return reached.test(senses.state());
    }

    private void start(String seed, BotKind kind) {
        seq = 0;
        told.clear();
        Command.StartRun start = new Simulation(RULES, kind, null).start(seed);
        game = new LocalGame(RULES, start, this::note);
        tell(start);
    }

    private void play(Command command) {
        now = now.plusSeconds(60);
        game.play(command, now);
        tell(command);
    }

    private void note(Event event) {
        facts.add(new Fact(++seq, event));
    }

    private void tell(Command command) {
        told.addAll(SCREEN.outcome(new Turn(null, command, now, facts, game.view(), ""))
                .events());
        facts.clear();
    }

    private GameState state() {
        return SCREEN.state(game.view(), now);
    }
}
