package echoes.analysis.stream;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Origin;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.RunId;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Which events are wanted. An empty set wants all. {@code until} is the first time that is left out. */
public record Selection(
        Set<RunId> runs,
        Set<PlayerId> players,
        Set<Origin> origins,
        Set<String> types,
        @Nullable Instant since,
        @Nullable Instant until) {
    public static final Selection ALL = ofRuns(Set.of());

    public static Selection ofRuns(Set<RunId> runs) {
        return new Selection(runs, Set.of(), Set.of(), Set.of(), null, null);
    }

    /**
     * Game data is always kept.
     *
     * @param chosen the runs so far whose player and origin are wanted, which only their first event shows
     */
    public List<Row> filter(List<Row> batch, Set<RunId> chosen) {
        return equals(ALL)
                ? batch
                : batch.stream()
                        .filter(row -> row.isGamedata() || wants(row, chosen))
                        .toList();
    }

    private boolean wants(Row row, Set<RunId> chosen) {
        if (goesByStart()) {
            if (row.seq() == 1 && wantsStart(row)) {
                chosen.add(row.run());
            }
            if (!chosen.contains(row.run())) {
                return false;
            }
        }
        return allows(runs, row.run()) && wantsTypeAndTime(row);
    }

    /** Whether it asks for players or origins, which only a run's first event shows. */
    public boolean goesByStart() {
        return !players.isEmpty() || !origins.isEmpty();
    }

    public boolean wantsStart(Row first) {
        return first.event() instanceof RunStarted start && wants(start.player(), start.origin());
    }

    public boolean wantsTypeAndTime(Row row) {
        return allows(types, row.type())
                && (since == null || !row.time().isBefore(since))
                && (until == null || row.time().isBefore(until));
    }

    boolean wants(PlayerId player, Origin origin) {
        return allows(players, player) && allows(origins, origin);
    }

    private static <T> boolean allows(Set<T> wanted, T value) {
        return wanted.isEmpty() || wanted.contains(value);
    }

    /** Equal selections give equal words. */
    public String inWords() {
        StringJoiner words = new StringJoiner(" ").setEmptyValue("no filter");
        new TreeMap<>(Map.of("--run", runs, "--player", players, "--origin", origins, "--type", types))
                .forEach((option, values) -> values.stream()
                        .map(value -> option + " " + value)
                        .sorted()
                        .forEach(words::add));
        Optional.ofNullable(since).ifPresent(time -> words.add("--since " + time));
        Optional.ofNullable(until).ifPresent(time -> words.add("--until " + time));
        return words.toString();
    }
}
