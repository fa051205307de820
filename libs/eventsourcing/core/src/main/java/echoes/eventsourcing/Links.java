package echoes.eventsourcing;

import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;

/**
 * For each service, the latest seq that it folds. A journal skips the seqs that its service does not need, so only
 * these links can tell it that one is missing. Written as {@code combat=1,player=44}.
 */
public record Links(SortedMap<String, Integer> seqs) {
    public static final Links NONE = new Links(Collections.emptySortedMap());

    public static Links parse(String text) {
        SortedMap<String, Integer> seqs = new TreeMap<>();
        for (String link : text.split(",", -1)) {
            int equals = link.indexOf('=');
            seqs.put(link.substring(0, equals), Integer.parseInt(link.substring(equals + 1)));
        }
        return new Links(seqs);
    }

    public int of(String service) {
        return seqs.getOrDefault(service, 0);
    }

    public Links advance(List<String> services, int seq) {
        SortedMap<String, Integer> advanced = new TreeMap<>(seqs);
        services.forEach(service -> advanced.put(service, seq));
        return new Links(advanced);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(",");
        seqs.forEach((service, seq) -> text.add(service + "=" + seq));
        return text.toString();
    }
}
