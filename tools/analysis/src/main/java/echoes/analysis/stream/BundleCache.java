package echoes.analysis.stream;

import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Library;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The game data that has come by in a stream. */
public final class BundleCache implements Library {
    private final Map<String, byte[]> bundles = new ConcurrentHashMap<>();
    private final Library parsed = Library.caching(this::bundle);

    /** Keeps the batch's game data, and returns its events. */
    public List<Row> keep(List<Row> batch) {
        batch.stream().filter(Row::isGamedata).forEach(row -> bundles.put(row.id(), row.data()));
        return batch.stream().filter(row -> !row.isGamedata()).toList();
    }

    public Map<String, byte[]> all() {
        return Collections.unmodifiableMap(bundles);
    }

    public byte[] bundle(String hash) {
        byte[] bundle = bundles.get(hash);
        if (bundle == null) {
            throw new IllegalArgumentException("the game data " + EventDataCheck.quoted(hash)
                    + " is missing; it must come before the runs that use it");
        }
        return bundle;
    }

    @Override
    public GameData get(String hash) {
        return parsed.get(hash);
    }
}
