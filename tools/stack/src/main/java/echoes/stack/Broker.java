package echoes.stack;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Utils;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;

/** The broker's process: formats its folder the first time, then is Kafka's own server. */
public final class Broker {
    private Broker() {}

    /** Takes the path of the broker's configuration. */
    public static void main(String[] arguments) throws Exception {
        String folder = Utils.loadProps(arguments[0]).getProperty("log.dirs");
        if (Files.notExists(Path.of(folder, "meta.properties"))) {
            new Formatter()
                    .setNodeId(1)
                    .setClusterId(Uuid.randomUuid().toString())
                    .setDirectories(List.of(folder))
                    .setMetadataLogDirectory(folder)
                    .setControllerListenerName("CONTROLLER")
                    .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                    .run();
        }
        kafka.Kafka.main(arguments);
    }
}
