package echoes.eventsourcing;

/**
 * Why a command changed nothing.
 *
 * @param code stable, for programs
 * @param detail a sentence for people
 * @param retryAfterMillis how long until the same command could succeed, or 0 if waiting will not help
 */
public record Refusal(String code, String detail, long retryAfterMillis) {
    public static final String STALE_STATE = "stale_state";

    public Refusal(String code, String detail) {
        this(code, detail, 0);
    }

    public static Refusal staleState(int seq) {
        return new Refusal(
                STALE_STATE, "The run is not waiting for an action at seq " + seq + ". Get its state again.");
    }
}
