package echoes.chaos;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * What a campaign saw.
 *
 * @param answers how many had each status; 0 stands for no answer
 * @param longestWaits for each time that a fault was injected, the seconds that the slowest action took
 * @param memoryMb each minute of the soak
 * @param problems empty if every guarantee held
 */
public record Findings(
        String seed,
        long seconds,
        long acknowledged,
        long runs,
        long eventsVerified,
        int lost,
        int doubled,
        int stuck,
        Map<Integer, Long> answers,
        Map<String, List<Double>> longestWaits,
        List<Long> memoryMb,
        int stalledStreamsCutOff,
        List<String> problems) {

    public List<String> lines() {
        List<String> lines = new ArrayList<>(
                List.of("%-22s %5s   %s".formatted("FAULT", "TIMES", "SLOWEST ACTION, s: median, most")));
        longestWaits.forEach((fault, waits) -> {
            List<Double> sorted = waits.stream().sorted().toList();
            lines.add("%-22s %5d   %5.1f %5.1f"
                    .formatted(fault, sorted.size(), sorted.get(sorted.size() / 2), sorted.getLast()));
        });
        lines.add("Answers by status: " + answers);
        lines.add("Memory each minute of the soak, MB: " + memoryMb);
        lines.add("Unread streams that were cut off: " + stalledStreamsCutOff);
        lines.add(
                "Seed %s, %,d s, %d faults: %,d actions acknowledged in %,d runs, %d lost, %d doubled, %d runs stuck; %,d events verified"
                        .formatted(
                                seed,
                                seconds,
                                longestWaits.values().stream()
                                        .mapToInt(List::size)
                                        .sum(),
                                acknowledged,
                                runs,
                                lost,
                                doubled,
                                stuck,
                                eventsVerified));
        problems.forEach(problem -> lines.add("PROBLEM " + problem));
        return lines;
    }
}
