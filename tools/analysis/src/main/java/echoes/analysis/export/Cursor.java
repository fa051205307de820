package echoes.analysis.export;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import echoes.analysis.stream.Bookmark;
import echoes.analysis.stream.InOrder.Head;
import echoes.analysis.stream.Selection;
import echoes.contracts.Json;
import echoes.eventsourcing.RunId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.UUID;

/**
 * What earlier exports have delivered. The bookmarks only save reading; the runs' heads decide what is new.
 *
 * @param filter what was selected, which must stay the same
 * @param topic Kafka's id for the topic, which a restore changes
 * @param chosen the runs that passed a filter by player or origin
 */
record Cursor(
        String filter,
        String topic,
        Map<Integer, Bookmark> bookmarks,
        Set<String> gamedata,
        Set<UUID> chosen,
        Map<UUID, Head> heads) {
    static Cursor read(Path file, Selection selection) throws IOException {
        if (Files.notExists(file)) {
            return new Cursor(selection.inWords(), "", Map.of(), Set.of(), Set.of(), Map.of());
        }
        Cursor cursor;
        try {
            cursor = Json.MAPPER
                    .readerFor(Cursor.class)
                    .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .readValue(file.toFile());
        } catch (JacksonException damage) {
            throw new IllegalArgumentException(file + " is not a cursor: " + damage.getOriginalMessage(), damage);
        }
        if (cursor == null || !cursor.filter.equals(selection.inWords())) {
            throw new IllegalArgumentException(file + " is not a cursor for " + selection.inWords()
                    + (cursor == null ? "" : ", but for " + cursor.filter) + "; each filter needs its own");
        }
        return cursor;
    }

    Map<RunId, Head> headsByRun() {
        Map<RunId, Head> byRun = new HashMap<>();
        heads.forEach((run, head) -> byRun.put(new RunId(run), head));
        return byRun;
    }
}
