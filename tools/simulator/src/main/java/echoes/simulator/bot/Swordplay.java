package echoes.simulator.bot;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Attack;
import echoes.contracts.command.Command.Flee;
import echoes.contracts.command.Command.Guard;
import echoes.contracts.command.Command.HeavyStrike;
import echoes.contracts.event.Intent;
import echoes.contracts.gear.Effect;
import echoes.view.api.CombatState;
import echoes.view.api.GameState;
import java.util.Optional;

/** Chooses the bot's action for one round of a fight. */
final class Swordplay {
    enum Style {
        ALWAYS_ATTACKS,
        /** Strikes heavily whenever it can spare the stamina. */
        HITS_HARD,
        READS_INTENTS
    }

    private static final double DESPERATE = 0.3;
    /** A blow that is worth a turn to stop. */
    private static final int BIG_BLOW = 10;

    private static final int BIG_GUARDIANS_BLOW = 20;

    private static final int STALLED_AT_ROUND = 100;

    private final Senses senses;
    private final GameState state;
    private final CombatState fight;
    private final int spareStamina;

    Swordplay(Senses senses, int staminaReserve) {
        this.senses = senses;
        state = senses.state();
        fight = requireNonNull(state.combat());
        spareStamina = state.player().stamina() - staminaReserve;
    }

    Command choose(Style style) {
        boolean readsIntents = style == Style.READS_INTENTS;
        if (fight.attack().min() >= fight.enemy().hp()) {
            return new Attack();
        }
        return (readsIntents ? answerIntent() : Optional.<Command>empty())
                .or(this::survive)
                .or(() -> fight.enemy().guardian() ? Condition.use(senses, Effect.HARM, 1) : Optional.empty())
                .or(() -> switch (style) {
                    case ALWAYS_ATTACKS -> Optional.empty();
                    case HITS_HARD -> press();
                    case READS_INTENTS -> fight.intent().block() == 0 ? press() : Optional.empty();
                })
                .orElseGet(Attack::new);
    }

    private Optional<Command> answerIntent() {
        Intent intent = fight.intent();
        int stacks = intent.inflicts().values().stream().reduce(0, Integer::sum);
        int threat = intent.damage() + 2 * stacks;
        boolean big = threat >= (fight.enemy().guardian() ? BIG_GUARDIANS_BLOW : BIG_BLOW);
        boolean finishes = fight.heavyStrike().min() >= fight.enemy().hp();
        Optional<Command> heavy =
                (big && intent.interruptible()) || (finishes && threat >= BIG_BLOW) ? heavyStrike() : Optional.empty();
        // Guarding twice running only puts off the end.
        boolean justGuarded = fight.log().reversed().stream()
                .filter(line -> line.type().startsWith("Player")
                        || line.type().startsWith("Item")
                        || line.type().startsWith("Flee"))
                .limit(1)
                .anyMatch(line -> line.type().equals("PlayerGuarded"));
        boolean wasted = fight.attack().max() <= 3;
        return heavy.or(() ->
                (big && (!justGuarded || threat >= 2 * BIG_BLOW)) || wasted ? guardUnlessStalled() : Optional.empty());
    }

    private Optional<Command> guardUnlessStalled() {
        return fight.round() < STALLED_AT_ROUND ? senses.tryTo(new Guard()) : Optional.empty();
    }

    private Optional<Command> survive() {
        if (Condition.health(state) >= DESPERATE) {
            return Optional.empty();
        }
        boolean nearlyWon = fight.enemy().hp() <= 2 * fight.attack().min();
        return Condition.use(senses, Effect.HEAL, 15).or(() -> nearlyWon ? Optional.empty() : senses.tryTo(new Flee()));
    }

    private Optional<Command> press() {
        boolean worthIt = state.expedition() == null
                || fight.enemy().guardian()
                || fight.enemy().armour() > 1;
        return worthIt && spareStamina >= 2 * fight.heavyStrikeStamina() ? heavyStrike() : Optional.empty();
    }

    private Optional<Command> heavyStrike() {
        return spareStamina >= fight.heavyStrikeStamina() ? senses.tryTo(new HeavyStrike()) : Optional.empty();
    }
}
