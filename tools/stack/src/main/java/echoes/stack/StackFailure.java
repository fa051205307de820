package echoes.stack;

/** A reason why a stack cannot run or be reached. The message is one line, written for whoever typed the command. */
public final class StackFailure extends RuntimeException {
    public StackFailure(String message) {
        super(message);
    }

    public StackFailure(String message, Throwable cause) {
        super(message, cause);
    }
}
