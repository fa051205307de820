package echoes.cli.support;

import echoes.analysis.stream.Selection;
import echoes.contracts.PlayerId;
import echoes.contracts.command.Origin;
import echoes.eventsourcing.RunId;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Chooses runs. */
public final class RunOptions {

    @Option(names = "--run", paramLabel = "ID", split = ",", description = "Only these runs.")
    List<String> runs = new ArrayList<>();

    @Option(names = "--player", paramLabel = "ID", split = ",", description = "Only these players' runs.")
    List<String> players = new ArrayList<>();

    @Option(
            names = "--origin",
            paramLabel = "KIND",
            split = ",",
            description = "Only runs of these kinds: human, bot or fork.")
    Set<Origin> origins = new HashSet<>();

    public static UUID id(String option, String text) {
        if (!RunId.UUID_TEXT.matcher(text.strip()).matches()) {
            throw new IllegalArgumentException(option + " must be an id of 36 characters, not '" + text + "'");
        }
        return UUID.fromString(text.strip());
    }

    public static Set<RunId> runs(List<String> ids) {
        return ids.stream().map(text -> new RunId(id("--run", text))).collect(Collectors.toSet());
    }

    public Selection selection() {
        return selection(Set.of(), null, null);
    }

    Selection selection(Set<String> types, @Nullable Instant since, @Nullable Instant until) {
        return new Selection(
                runs(runs),
                players.stream().map(text -> new PlayerId(id("--player", text))).collect(Collectors.toSet()),
                origins,
                types,
                since,
                until);
    }
}
