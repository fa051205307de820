package echoes.cli.support;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonInclude;
import echoes.contracts.Json;
import echoes.eventsourcing.Unavailable;
import java.io.BufferedOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.util.concurrent.Callable;
import org.apache.kafka.common.KafkaException;

/** A command that may take long, and writes its data to standard output. */
public abstract class Job implements Callable<Integer> {
    /** As a shell reports a program that a closed pipe has ended. */
    private static final int BROKEN_PIPE = 141;

    /** Unlike {@code System.out}, it throws when a write fails. */
    protected final OutputStream stdout = new BufferedOutputStream(new FileOutputStream(FileDescriptor.out));

    protected abstract void run(Terminal terminal) throws Exception;

    protected final void print(String line) {
        try {
            stdout.write((line + "\n").getBytes(UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** With its nulls, as the API writes JSON. */
    protected final void printJson(Object value) throws IOException {
        print(Json.MAPPER
                .copy()
                .setDefaultPropertyInclusion(JsonInclude.Include.ALWAYS)
                .writerWithDefaultPrettyPrinter()
                .writeValueAsString(value));
    }

    @Override
    public final Integer call() throws Exception {
        try (Terminal terminal = new Terminal()) {
            run(terminal);
            stdout.flush();
            return 0;
        } catch (KafkaException failure) {
            throw new Unavailable("cannot use Kafka: " + causeOf(failure), failure);
        } catch (IOException | UncheckedIOException failure) {
            if (causeOf(failure).equals("Broken pipe")) {
                return BROKEN_PIPE;
            }
            throw new Unavailable("cannot read or write: " + causeOf(failure), failure);
        }
    }

    private static String causeOf(Throwable failure) {
        Throwable cause = failure.getCause();
        if (cause != null) {
            return causeOf(cause);
        }
        return failure instanceof FileSystemException || failure.getMessage() == null
                ? failure.toString()
                : failure.getMessage();
    }
}
