package echoes.peers;

import java.util.Formatter;
import java.util.Locale;

/** The results as SVG: a bar to each median, and a line from the least to the most. Each measure has its own scale. */
final class BarChart {
    private static final int LEFT = 80;
    private static final int LONGEST = 520;
    private static final int ROW = 24;

    private BarChart() {}

    static String of(PeerResults results) {
        StringBuilder svg = new StringBuilder();
        int y = 0;
        for (PeerResults.Measure measure : results.measures()) {
            y += ROW + 8;
            svg.append(element("<text x='12' y='%d' font-weight='bold'>%s</text>", y, measure.title()));
            double scale = LONGEST
                    / measure.scores().stream()
                            .mapToDouble(PeerResults.Score::most)
                            .max()
                            .orElseThrow();
            for (PeerResults.Score score : measure.scores()) {
                y += ROW;
                svg.append(element("<text x='%d' y='%d' text-anchor='end'>%s</text>", LEFT - 8, y, score.system()))
                        .append(element(
                                "<rect x='%d' y='%d' width='%.0f' height='18' fill='%s'/>",
                                LEFT,
                                y - 14,
                                score.median() * scale,
                                score.system().equals("Echoes") ? "#c8632b" : "#9aa5ad"))
                        .append(element(
                                "<path d='M%.0f %dH%.0f' stroke='#222'/>",
                                LEFT + score.least() * scale, y - 5, LEFT + score.most() * scale))
                        .append(element(
                                "<text x='%.0f' y='%d'>%,.0f</text>",
                                LEFT + score.most() * scale + 8, y, score.median()));
            }
        }
        return element(
                        "<svg xmlns='http://www.w3.org/2000/svg' width='700' height='%d' font-family='sans-serif' font-size='14' fill='#222'>",
                        y + ROW)
                + "<rect width='100%' height='100%' fill='#fff'/>\n" + svg + "</svg>\n";
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static String element(String template, Object... values) {
        return new Formatter(Locale.ROOT).format(template, values) + "\n";
    }
}
