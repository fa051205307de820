package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.Input;
import echoes.eventsourcing.Parked;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.kafka.WireFormat;
import jakarta.inject.Singleton;
import java.sql.PreparedStatement;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** Stands in for a service's rules. It stores the run of each input in the table {@code handled}. */
@Singleton
class RecordingHandler implements InputHandler {
    /** The runs whose inputs it cannot decide. */
    final Set<RunId> broken = ConcurrentHashMap.newKeySet();

    private final ServiceDatabase database;

    RecordingHandler(ServiceDatabase database) {
        this.database = database;
        database.run("create table handled (run_id uuid)", PreparedStatement::execute);
    }

    @Override
    public boolean wants(ConsumerRecord<byte[], byte[]> record) {
        return WireFormat.isFor("world", record);
    }

    @Override
    public List<Parked> handle(List<Input> inputs) {
        database.run("insert into handled select unnest(?::text[]::uuid[])", statement -> {
            statement.setObject(
                    1,
                    inputs.stream()
                            .map(Input::run)
                            .filter(run -> !broken.contains(run))
                            .map(RunId::toString)
                            .toArray(String[]::new));
            return statement.executeUpdate();
        });
        return inputs.stream()
                .filter(input -> broken.contains(input.run()))
                .map(input -> new Parked(input, "a rule is broken"))
                .toList();
    }

    @Override
    public void preload(List<RunId> runs) {}
}
