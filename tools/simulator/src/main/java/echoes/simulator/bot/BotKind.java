package echoes.simulator.bot;

/** The bots that balance is measured with. The last two are the planner less one skill, to show what that is worth. */
public enum BotKind {
    RANDOM,
    GREEDY,
    PLANNER,
    WIND_BLIND,
    ALWAYS_ATTACKS;

    public Bot create(String seed) {
        return switch (this) {
            case RANDOM -> new RandomBot(seed);
            case GREEDY -> new Captain(false, Swordplay.Style.HITS_HARD);
            case PLANNER -> new Captain(true, Swordplay.Style.READS_INTENTS);
            case WIND_BLIND -> new Captain(false, Swordplay.Style.READS_INTENTS);
            case ALWAYS_ATTACKS -> new Captain(true, Swordplay.Style.ALWAYS_ATTACKS);
        };
    }
}
