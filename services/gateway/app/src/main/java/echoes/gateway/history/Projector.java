package echoes.gateway.history;

import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.Envelope;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Parked;
import echoes.eventsourcing.quarkus.InputHandler;
import echoes.eventsourcing.quarkus.PostgresJournal;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** The gateways' consumer group. It stores every run's merged history, and keeps the projections. */
@Singleton
final class Projector implements InputHandler {
    private final PostgresJournal history;
    private final RunList runList;
    private final GaplessPrefixes prefixes;

    Projector(PostgresJournal history, RunList runList) {
        this.history = history;
        this.runList = runList;
        this.prefixes = new GaplessPrefixes(history::load);
    }

    @Override
    public boolean wants(ConsumerRecord<byte[], byte[]> record) {
        return true;
    }

    @Override
    public List<Parked> handle(List<Input> inputs) {
        List<Parked> parked = new ArrayList<>();
        List<Envelope> events = new ArrayList<>(inputs.size());
        for (Input input : inputs) {
            Envelope event = (Envelope) input;
            try {
                // History keeps the first event that it gets for a seq, so an unreadable one must not take the place.
                GameCatalogue.INSTANCE.decode(event);
                events.add(event);
            } catch (RuntimeException unreadable) {
                parked.add(new Parked(event, unreadable.toString()));
            }
        }
        history.storeCopies(events);
        GaplessPrefixes.Advance advance = prefixes.advance(events);
        runList.apply(advance.events().stream()
                .filter(RunList::folds)
                .map(event -> new RunList.Change(event.run(), event.time(), GameCatalogue.INSTANCE.decode(event)))
                .toList());
        prefixes.commit(advance);
        return parked;
    }
}
