package echoes.peers;

import java.util.List;
import java.util.Map;

/** What was measured. A ratio is our median over the peer's. */
public record PeerResults(int cores, Map<String, Double> ratios, List<Measure> measures) {
    public record Measure(String name, String title, List<Score> scores) {
        double ratioTo(String... peers) {
            double best = scores.stream()
                    .filter(score -> List.of(peers).contains(score.system))
                    .mapToDouble(Score::median)
                    .max()
                    .orElseThrow();
            return Math.round(100 * scores.getFirst().median / best) / 100.0;
        }
    }

    /** One system's rates per second, with the tuning that did best in the trials. */
    public record Score(String system, String tuning, double median, double least, double most) {
        static Score of(Contender.Setup setup, List<Double> rates) {
            List<Double> sorted = rates.stream().map(Math::rint).sorted().toList();
            double median = (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
            return new Score(setup.system(), setup.tuning(), median, sorted.getFirst(), sorted.getLast());
        }
    }

    String table() {
        StringBuilder text = new StringBuilder();
        for (Measure measure : measures) {
            text.append(measure.title).append('\n');
            measure.scores.forEach(score -> text.append("  %-7s %,10.0f  (%,.0f to %,.0f; %s)%n"
                    .formatted(score.system, score.median, score.least, score.most, score.tuning)));
        }
        ratios.forEach((name, ratio) -> text.append("%-24s %6.2f%n".formatted(name, ratio)));
        return text.toString().stripTrailing();
    }
}
