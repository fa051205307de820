package echoes.gateway.projections;

import static java.util.stream.Collectors.toSet;

import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.GaplessPrefixes;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.Parked;
import echoes.eventsourcing.Position;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.postgres.PostgresJournal;
import echoes.eventsourcing.quarkus.InputHandler;
import echoes.gateway.runs.LiveRuns;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.apache.kafka.clients.consumer.ConsumerRecord;

/** The gateways' consumer group. It stores every run's merged history, and keeps the projections. */
@Singleton
final class Projector implements InputHandler {
    private final PostgresJournal history;
    private final ProjectionWriter projections;
    private final GaplessPrefixes prefixes;
    private final OpenHandovers handovers;
    private final LiveRuns live;

    Projector(PostgresJournal history, ProjectionWriter projections, OpenHandovers handovers, LiveRuns live) {
        this.live = live;
        this.handovers = handovers;
        this.history = history;
        this.projections = projections;
        this.prefixes = new GaplessPrefixes(projections::historiesOf);
    }

    @Override
    public boolean wants(ConsumerRecord<byte[], byte[]> record) {
        return true;
    }

    @Override
    public void preload(List<RunId> runs) {
        runs.forEach(live::get);
    }

    @Override
    public List<Parked> handle(List<Input> inputs) {
        List<Parked> parked = new ArrayList<>();
        List<EventEnvelope> events = new ArrayList<>(inputs.size());
        for (Input input : inputs) {
            EventEnvelope event = (EventEnvelope) input;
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
        projections.apply(advance.events());
        prefixes.commit(advance);
        handovers.see(events);
        return parked.isEmpty() ? parked : stillMissing(parked);
    }

    /** An event stays parked only until the history has one for its seq. */
    private List<Parked> stillMissing(List<Parked> parked) {
        Set<Position> stored =
                history.load(parked.stream().map(left -> left.input().run()).collect(toSet())).values().stream()
                        .flatMap(List::stream)
                        .map(Position::of)
                        .collect(toSet());
        return parked.stream()
                .filter(left -> !stored.contains(Position.of(left.input())))
                .toList();
    }
}
