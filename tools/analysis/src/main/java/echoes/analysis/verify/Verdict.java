package echoes.analysis.verify;

import echoes.analysis.Plural;
import java.util.ArrayList;
import java.util.List;

/**
 * What verifying found.
 *
 * @param otherRules runs that another version of the rule code decided, which this one cannot decide again
 * @param damaged the first difference of each run that has one
 */
public record Verdict(
        long runs, long events, boolean projectionsCompared, List<Finding> otherRules, List<Finding> damaged) {
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        otherRules.forEach(finding -> lines.add("other rules  " + finding));
        damaged.forEach(finding -> lines.add("DAMAGED      " + finding));
        lines.add("%s, %s: %d verified, %d under other rule code, %d damaged. %s"
                .formatted(
                        Plural.of(runs, "run"),
                        Plural.of(events, "event"),
                        Math.max(0, runs - otherRules.size() - damaged.size()),
                        otherRules.size(),
                        damaged.size(),
                        projectionsCompared
                                ? "Journals and projections were compared too."
                                : "There was no database to compare."));
        return lines;
    }
}
