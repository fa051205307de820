package echoes.simulator.bot;

import echoes.contracts.Dice;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Abandon;
import echoes.contracts.command.Command.Retire;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Takes any action on offer with equal chance, except that it never chooses to end the run. */
public final class RandomBot implements Bot {
    private static final Set<String> QUITTING = Set.of(new Abandon().type(), new Retire().type());

    private final Dice dice;

    public RandomBot(String seed) {
        this.dice = Dice.of(seed, "random bot", 0);
    }

    @Override
    public Optional<Command> choose(Senses senses) {
        return choose(senses.actions(), Command::type);
    }

    /** Empty at a dead end. */
    public <T> Optional<T> choose(List<T> actions, Function<T, String> typeOf) {
        List<T> playing = new ArrayList<>(actions);
        playing.removeIf(action -> QUITTING.contains(typeOf.apply(action)));
        return playing.isEmpty() ? Optional.empty() : Optional.of(dice.pick(playing));
    }
}
