package echoes.eventsourcing;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * For each service, the latest seq that it folds. A journal skips the seqs that its service does not need, so only
 * these links can tell it that one is missing. Written as {@code combat=1,player=44}.
 */
public final class PreviousSeqs {
    public static final PreviousSeqs NONE = new PreviousSeqs(new String[0], new int[0]);

    private static final int MOST_SERVICES = 32;

    // Every event has links of its own, and most share their array of names with the event before.
    private final String[] services;
    private final int[] seqs;

    private PreviousSeqs(String[] services, int[] seqs) {
        this.services = services;
        this.seqs = seqs;
    }

    public static PreviousSeqs parse(String text) {
        PreviousSeqs links = NONE;
        for (int start = 0, end; start <= text.length(); start = end + 1) {
            int equals = text.indexOf('=', start);
            int comma = text.indexOf(',', start);
            end = comma < 0 ? text.length() : comma;
            if (equals < 0 || equals > end) {
                throw new IllegalArgumentException("A link is written service=seq");
            }
            links = links.with(text.substring(start, equals), Integer.parseInt(text, equals + 1, end, 10));
        }
        return links;
    }

    public int of(String service) {
        int index = Arrays.binarySearch(services, service);
        return index < 0 ? 0 : seqs[index];
    }

    public PreviousSeqs advance(List<String> readers, int seq) {
        PreviousSeqs links = this;
        for (String reader : readers) {
            links = links.with(reader, seq);
        }
        return links;
    }

    private PreviousSeqs with(String service, int seq) {
        int index = Arrays.binarySearch(services, service);
        if (index >= 0) {
            int[] moved = seqs.clone();
            moved[index] = seq;
            return new PreviousSeqs(services, moved);
        }
        if (services.length == MOST_SERVICES) {
            throw new IllegalArgumentException("Links name at most " + MOST_SERVICES + " services");
        }
        int at = -index - 1;
        String[] names = Arrays.copyOf(services, services.length + 1);
        int[] numbers = Arrays.copyOf(seqs, seqs.length + 1);
        System.arraycopy(services, at, names, at + 1, services.length - at);
        System.arraycopy(seqs, at, numbers, at + 1, seqs.length - at);
        names[at] = service;
        numbers[at] = seq;
        return new PreviousSeqs(names, numbers);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PreviousSeqs links
                && Arrays.equals(services, links.services)
                && Arrays.equals(seqs, links.seqs);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(seqs);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder(48);
        for (int i = 0; i < services.length; i++) {
            text.append(i == 0 ? "" : ",").append(services[i]).append('=').append(seqs[i]);
        }
        return text.toString();
    }
}
