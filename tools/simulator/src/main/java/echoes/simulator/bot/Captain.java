package echoes.simulator.bot;

import echoes.contracts.command.Command;
import java.util.Optional;

/** Plays to win: fetches enough relics, and goes home. */
final class Captain implements Bot {
    private final Swordplay.Style style;
    private final Helm helm;
    private final ShoreParty shoreParty;
    private final Scout scout = new Scout();

    Captain(boolean readsWind, Swordplay.Style style) {
        this.style = style;
        helm = new Helm(readsWind);
        shoreParty = new ShoreParty(helm, readsWind);
    }

    @Override
    public Optional<Command> choose(Senses senses) {
        return switch (senses.state().phase()) {
            case SEA -> Quartermaster.tidy(senses).or(() -> helm.choose(senses));
            case TOWN -> Quartermaster.tidy(senses).or(() -> shoreParty.choose(senses));
            case EXPEDITION -> Quartermaster.tidy(senses).or(() -> scout.choose(senses));
            case COMBAT -> Optional.of(new Swordplay(senses, scout.reserve(senses.state())).choose(style));
            case ENDED -> Optional.empty();
        };
    }
}
