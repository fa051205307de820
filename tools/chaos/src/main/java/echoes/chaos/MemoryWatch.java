package echoes.chaos;

import echoes.stack.RunningStack;
import echoes.stack.RunningStack.Member;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** The resident memory of the services and the broker, through a soak. */
final class MemoryWatch implements AutoCloseable {
    /** Heaps grow in steps, and caches take the first third to fill. */
    private static final double FLAT = 1.1;

    private static final int MINUTES_TO_JUDGE = 15;

    private final List<Member> watched;
    private final List<Long> megabytes = new CopyOnWriteArrayList<>();
    private final ScheduledExecutorService clock = Executors.newSingleThreadScheduledExecutor();

    MemoryWatch(RunningStack stack) {
        // PostgreSQL's processes would each count its shared buffers, which are of a fixed size.
        this.watched = stack.processes().stream()
                .filter(member -> !member.name().equals("postgres"))
                .toList();
        var _ = clock.scheduleAtFixedRate(this::sample, 0, 1, TimeUnit.MINUTES);
    }

    private void sample() {
        String ids = watched.stream()
                .map(member -> Long.toString(member.process().id()))
                .collect(Collectors.joining(","));
        try (BufferedReader kilobytes =
                new ProcessBuilder("ps", "-o", "rss=", "-p", ids).start().inputReader()) {
            megabytes.add(kilobytes
                            .lines()
                            .mapToLong(line -> Long.parseLong(line.strip()))
                            .sum()
                    / 1024);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    List<Long> eachMinute() {
        return List.copyOf(megabytes);
    }

    List<String> problems() {
        List<String> problems = new ArrayList<>();
        watched.stream()
                .filter(member -> member.process().alive().isEmpty())
                .forEach(member -> problems.add(member.label() + " died during the soak"));
        if (megabytes.isEmpty()) {
            problems.add("ps gave no figure for the memory");
        } else if (megabytes.size() >= MINUTES_TO_JUDGE && !isFlat(eachMinute())) {
            problems.add("memory grew through the soak: " + megabytes + " MB");
        }
        return problems;
    }

    static boolean isFlat(List<Long> samples) {
        int third = samples.size() / 3;
        return Collections.max(samples.subList(2 * third, samples.size()))
                <= FLAT * Collections.max(samples.subList(third, 2 * third));
    }

    @Override
    public void close() {
        clock.close();
    }
}
