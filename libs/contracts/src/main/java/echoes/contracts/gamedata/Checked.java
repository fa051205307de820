package echoes.contracts.gamedata;

/**
 * A part of the game data that has limits. They are checked when a designer's files are read, and never when a run's
 * pinned data is, so tightening one cannot stop an old run from opening.
 */
interface Checked {
    /** Throws an {@link IllegalArgumentException} that names the key. */
    void check();
}
