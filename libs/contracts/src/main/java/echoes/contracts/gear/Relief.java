package echoes.contracts.gear;

/** What a rest or a supply gives back: health, stamina, and stacks of ash sickness cured. */
public record Relief(int hp, int stamina, int sickness) {
    public static final Relief NONE = new Relief(0, 0, 0);

    public Relief upTo(Relief missing) {
        return new Relief(
                Math.min(hp, missing.hp), Math.min(stamina, missing.stamina), Math.min(sickness, missing.sickness));
    }
}
