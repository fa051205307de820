package echoes.contracts.gamedata;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.function.Function;

/** Finds the game data that a run has pinned. */
@FunctionalInterface
public interface Library {
    GameData get(String hash);

    /** Parses each bundle once. {@code fetch} gives a bundle's JSON, or throws. */
    static Library caching(Function<String, byte[]> fetch) {
        LoadingCache<String, GameData> parsed =
                Caffeine.newBuilder().maximumSize(64).build(hash -> Bundle.parse(fetch.apply(hash)));
        return parsed::get;
    }
}
