package echoes.analysis.whatif;

import static java.util.Objects.requireNonNull;

import echoes.analysis.Plural;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How some runs fare under changed data.
 *
 * @param gamedata the hash of that data
 * @param skipped why each run that could not be played again could not
 */
public record Shift(String gamedata, List<Variant> runs, Map<String, String> skipped) {
    /** Runs that a bot finished are kept apart, since they say less about what people would do. */
    public List<String> lines(int runsShown) {
        List<Variant> byBot =
                runs.stream().filter(run -> run.takeover() != null).toList();
        List<Variant> byChoice =
                runs.stream().filter(run -> run.takeover() == null).toList();
        List<Variant> diverged = runs.stream()
                .filter(run -> run.divergence() != null || run.takeover() != null)
                .sorted(Comparator.comparing(
                        run -> run.recorded().ending() == run.changed().ending()))
                .toList();
        List<String> lines = new ArrayList<>();
        lines.add("%s played again: %d the same, %d different on the recorded choices, %d finished by a bot."
                .formatted(
                        Plural.of(runs.size(), "run"),
                        runs.size() - diverged.size(),
                        diverged.size() - byBot.size(),
                        byBot.size()));
        table(
                lines,
                "On the recorded choices alone",
                byChoice,
                List.of(Map.entry("recorded", Variant::recorded), Map.entry("new data", Variant::changed)));
        table(
                lines,
                "Finished by the planner bot, from the first choice that no longer fitted",
                byBot,
                List.of(
                        Map.entry("recorded", Variant::recorded),
                        Map.entry(
                                "bot, old data",
                                run -> requireNonNull(run.takeover()).control()),
                        Map.entry("bot, new data", Variant::changed)));
        list(lines, "First differences", Integer.MAX_VALUE, firstDifferences(diverged));
        list(
                lines,
                "Runs, those with another ending first",
                runsShown,
                diverged.stream().map(Variant::lines).toList());
        list(
                lines,
                "Not played again",
                runsShown,
                skipped.entrySet().stream()
                        .map(run -> List.of(run.getKey() + ": " + run.getValue()))
                        .toList());
        return lines;
    }

    private static List<List<String>> firstDifferences(List<Variant> diverged) {
        return diverged.stream()
                .map(Variant::divergence)
                .filter(Objects::nonNull)
                .collect(Collectors.groupingBy(Variant.Divergence::type, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.<String, Long>comparingByValue().reversed())
                .map(type -> List.of(Plural.of(type.getValue(), "run") + " at " + type.getKey()))
                .toList();
    }

    private static void list(List<String> lines, String title, int most, List<List<String>> items) {
        if (!items.isEmpty()) {
            lines.addAll(List.of("", title + ":"));
            items.stream().limit(most).flatMap(List::stream).forEach(line -> lines.add("  " + line));
            if (items.size() > most) {
                lines.add("  and " + (items.size() - most) + " more; see --show and --json");
            }
        }
    }

    private static void table(
            List<String> lines,
            String title,
            List<Variant> runs,
            List<Map.Entry<String, Function<Variant, Fate>>> columns) {
        if (runs.isEmpty()) {
            return;
        }
        List<List<Fate>> fates = columns.stream()
                .map(column -> runs.stream().map(column.getValue()).toList())
                .toList();
        lines.addAll(List.of("", title + " (" + Plural.of(runs.size(), "run") + "):"));
        lines.add(row("", columns.stream().map(Map.Entry::getKey)));
        fates.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(Fate::ending, Comparator.nullsLast(Comparator.naturalOrder())))
                .map(Fate::name)
                .distinct()
                .forEach(name -> lines.add(row(
                        name,
                        fates.stream()
                                .map(column -> column.stream()
                                        .filter(fate -> fate.name().equals(name))
                                        .count()))));
        lines.add(row(
                "mean score",
                fates.stream()
                        .map(column -> Math.round(column.stream()
                                .map(Fate::score)
                                .filter(Objects::nonNull)
                                .collect(Collectors.averagingInt(score -> score))))));
    }

    private static String row(String label, Stream<?> cells) {
        return "  %-10s".formatted(label) + cells.map("%15s"::formatted).collect(Collectors.joining());
    }
}
