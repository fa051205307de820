package echoes.contracts.command;

import echoes.eventsourcing.Decision;
import echoes.eventsourcing.Refusal;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An action of the current phase, with its price. Rules accept nothing else, and charge nothing else.
 *
 * @param obstacle why it cannot be taken here and now, if so
 */
public record Offer(Command command, Cost cost, @Nullable Refusal obstacle) {
    public static Offer of(Command command, Cost cost) {
        return new Offer(command, cost, null);
    }

    public boolean legal() {
        return obstacle == null;
    }

    /** Adds a condition. If several fail, the player is told of the first. */
    public Offer onlyIf(boolean condition, String code, String detail) {
        return condition || obstacle != null ? this : new Offer(command, cost, new Refusal(code, detail));
    }

    public Offer onlyIfAffordable(int stamina) {
        return onlyIf(cost.stamina() <= stamina, "too_tired", "That takes more stamina than you have left.");
    }

    /** Decides the offer that the command asks for, or refuses with the reason that there is none. */
    public static <E> Decision<E> accept(
            List<Offer> offers, Command command, Phase phase, Function<Offer, Decision<E>> decide) {
        for (Offer offer : offers) {
            if (offer.command.equals(command)) {
                return offer.obstacle == null ? decide.apply(offer) : new Decision.Refused<>(offer.obstacle);
            }
        }
        return new Decision.Refused<>(notOnOffer(command, phase));
    }

    private static Refusal notOnOffer(Command command, Phase phase) {
        if (command instanceof Command.Move move && phase.hasExits()) {
            return noSuchExit(move.to().value());
        }
        if (command instanceof Choice choice && choice.possibleIn(phase)) {
            return new Refusal(
                    "not_on_offer",
                    "The action " + command.type() + " is not on offer for '" + choice.id() + "' here and now.");
        }
        return phase.refuse(command.type());
    }

    public static Refusal noSuchExit(String way) {
        return new Refusal("no_such_exit", "There is no exit to " + way + " from here.");
    }
}
