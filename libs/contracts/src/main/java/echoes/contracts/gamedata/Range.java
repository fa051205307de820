package echoes.contracts.gamedata;

import echoes.contracts.Dice;

/** Whole numbers to roll between, both ends included. */
public record Range(int min, int max) implements Checked {
    @Override
    public void check() {
        Check.atLeast("min", min, 0);
        Check.atLeast("max", max, min);
    }

    public int roll(Dice dice) {
        return dice.between(min, max);
    }
}
