package echoes.chaos;

import echoes.stack.DataFolder;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a power cut or a dead disk does to the broker's folder. */
interface DiskDamage {
    DiskDamage NONE = _ -> {};

    /** Kafka does not wait for the disk, so records that it has acknowledged can go. The consumers' offsets stay. */
    DiskDamage NEWEST_RECORDS = folder -> {
        try (Stream<Path> files = Files.walk(folder)) {
            Map<Path, Path> newest = files.filter(
                            file -> file.toString().matches(".*/echoes\\.(events|commands)-\\d+/\\d+\\.log"))
                    .collect(Collectors.toMap(
                            file -> file.resolveSibling("."),
                            file -> file,
                            (one, other) -> one.compareTo(other) > 0 ? one : other));
            ChaosStack.require(!newest.isEmpty(), "Kafka has no logs to cut short");
            for (Path segment : newest.values()) {
                try (FileChannel log = FileChannel.open(segment, StandardOpenOption.WRITE)) {
                    log.truncate(log.size() * 3 / 4);
                }
            }
        }
    };

    DiskDamage WHOLE_FOLDER = DataFolder::deleteTree;

    void inflictOn(Path kafka) throws IOException;
}
