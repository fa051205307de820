package echoes.tools;

/** A reason why a command cannot do its work. The message is one line, written for whoever typed the command. */
public final class ToolFailure extends RuntimeException {
    public ToolFailure(String message) {
        super(message);
    }

    public ToolFailure(String message, Throwable cause) {
        super(message, cause);
    }
}
