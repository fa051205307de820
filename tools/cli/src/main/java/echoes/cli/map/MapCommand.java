package echoes.cli.map;

import echoes.cli.support.RulesOption;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.TownConfig;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

@Command(name = "map", sortOptions = false, description = "Prints generated maps. It needs no stack.")
public final class MapCommand implements Runnable {
    private static final int MOST_LINES = 100_000;
    private static final int MOST_PICTURES = 100;

    enum Format {
        JSON,
        SVG
    }

    @Option(
            names = "--preset",
            paramLabel = "P",
            description = "A town preset: v1-big, v1-small, v2-big or v2-small (the default).")
    @Nullable
    String preset;

    @Option(names = "--config", paramLabel = "FILE", description = "A JSON town config, in place of a preset.")
    @Nullable
    Path config;

    @Option(names = "--seed", paramLabel = "S", required = true, description = "Any text; a whole number with --count.")
    String seed;

    @Option(names = "--count", paramLabel = "N", description = "Makes maps for the seeds S, S+1, ... (default: 1).")
    int count = 1;

    @Option(
            names = "--format",
            paramLabel = "json|svg",
            description = "One line of JSON a map (the default), or one picture of them all.")
    Format format = Format.JSON;

    @Option(names = "--kind", paramLabel = "town|chart|expedition", description = "What to make (default: town).")
    SampleMap.Kind kind = SampleMap.Kind.TOWN;

    @Mixin
    RulesOption gamedata;

    @Spec
    CommandSpec spec;

    @Override
    public void run() {
        int most = format == Format.SVG ? MOST_PICTURES : MOST_LINES;
        require(count >= 1 && count <= most, "--count must be from 1 to " + most + " in this format, not " + count);
        require(!seed.isBlank(), "--seed must not be blank");
        require(count == 1 || seed.matches("-?[0-9]+"), "--count needs a --seed that is a whole number");
        require(preset == null || config == null, "Give --preset or --config, not both");
        require(
                kind != SampleMap.Kind.CHART || (preset == null && config == null),
                "A chart takes no --preset or --config");

        GameData data = gamedata.bundle().data();
        String name = Objects.requireNonNullElse(preset, data.towns().defaultPreset());
        TownConfig shape = data.towns().preset(name);
        SampleMap sample = config == null
                ? new SampleMap(kind, name, shape, data)
                : new SampleMap(kind, "custom", TownConfigFile.read(config, shape), data);

        PrintWriter out = spec.commandLine().getOut();
        if (format == Format.SVG) {
            Svg.sheet(out, count, index -> sample.picture(seedAt(index)));
        } else {
            // Checking for an error flushes, and ends the loop when a reader such as `head` has gone.
            for (int index = 0; index < count && !out.checkError(); index++) {
                out.println(sample.json(seedAt(index)));
            }
        }
        if (out.checkError()) {
            throw new IllegalArgumentException("The output was closed or full before all of it was written");
        }
    }

    private String seedAt(int index) {
        return index == 0
                ? seed
                : new BigInteger(seed).add(BigInteger.valueOf(index)).toString();
    }

    private void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new ParameterException(spec.commandLine(), otherwise);
        }
    }
}
