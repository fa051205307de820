package echoes.analysis.whatif;

import echoes.analysis.Plural;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How some runs fare under changed data.
 *
 * @param gamedata the hash of that data
 * @param skipped why each run that could not be played again could not
 */
public record Comparison(
        String gamedata, PairedEffect winRate, PairedEffect score, List<Variant> runs, Map<String, String> skipped) {
    static Comparison of(String gamedata, List<Variant> runs, Map<String, String> skipped) {
        return new Comparison(
                gamedata,
                PairedEffect.onShare(changes(runs, RunOutcome::wins)),
                PairedEffect.onMean(changes(runs, RunOutcome::points)),
                runs,
                skipped);
    }

    private static double[] changes(List<Variant> runs, ToIntFunction<RunOutcome> measure) {
        return runs.stream()
                .mapToDouble(run -> measure.applyAsInt(run.changed()) - measure.applyAsInt(run.baseline()))
                .toArray();
    }

    public List<String> lines(int runsShown) {
        List<Variant> diverged = runs.stream()
                .filter(run -> run.divergence() != null)
                .sorted(Comparator.comparing(
                        run -> run.baseline().ending() == run.changed().ending()))
                .toList();
        List<String> lines = new ArrayList<>();
        lines.add("%s played again: %d the same, %d different. A bot finished %d, under both the old data and the new."
                .formatted(
                        Plural.of(runs.size(), "run"),
                        runs.size() - diverged.size(),
                        diverged.size(),
                        runs.stream().filter(run -> run.takeover() != null).count()));
        if (!diverged.isEmpty()) {
            lines.add("");
            lines.add("Win rate: " + winRate.inWords(share -> String.format(Locale.ROOT, "%+.1f%%", 100 * share)));
            lines.add("Score:    " + score.inWords(points -> String.format(Locale.ROOT, "%+,.0f", points)));
            table(lines);
        }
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

    private void table(List<String> lines) {
        List<List<RunOutcome>> outcomes = List.of(
                runs.stream().map(Variant::baseline).toList(),
                runs.stream().map(Variant::changed).toList());
        lines.addAll(List.of("", row("", Stream.of("old data", "new data"))));
        outcomes.stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(RunOutcome::ending, Comparator.nullsLast(Comparator.naturalOrder())))
                .map(RunOutcome::name)
                .distinct()
                .forEach(name -> lines.add(row(
                        name,
                        outcomes.stream()
                                .map(column -> column.stream()
                                        .filter(outcome -> outcome.name().equals(name))
                                        .count()))));
        lines.add(row(
                "mean score",
                outcomes.stream()
                        .map(column ->
                                Math.round(column.stream().collect(Collectors.averagingInt(RunOutcome::points))))));
    }

    private static String row(String label, Stream<?> cells) {
        return "  %-10s".formatted(label) + cells.map("%10s"::formatted).collect(Collectors.joining());
    }
}
