package echoes.cli.support;

import echoes.analysis.export.Output;
import echoes.analysis.stream.Format;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Names an export's file and format. */
public final class OutputOptions {
    @Option(
            names = "--out",
            paramLabel = "FILE",
            description = "The export: " + Format.EXTENSIONS + ". Only a complete one replaces the file.")
    @Nullable
    Path out;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description = "jsonl, csv or parquet (default: by the file's extension, or jsonl).")
    @Nullable
    Format format;

    public boolean isGiven() {
        return out != null || format != null;
    }

    /** With no file, it goes to the stream. */
    public Output output(OutputStream stream) {
        return Output.of(format, out, stream);
    }
}
