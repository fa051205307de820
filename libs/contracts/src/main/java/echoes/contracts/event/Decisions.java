package echoes.contracts.event;

import echoes.eventsourcing.Decision;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.Refusal;
import java.util.List;

/** Builds a service's decision: it asks for input, hands the run over, ends the run or refuses the command. */
public final class Decisions {
    private Decisions() {}

    public static Decision.Accepted<Event> askForInput(Event... events) {
        return new Decision.Accepted<>(List.of(events), NextWriter.INPUT);
    }

    public static Decision.Accepted<Event> handTo(String service, Event... events) {
        return new Decision.Accepted<>(List.of(events), new NextWriter(service));
    }

    public static Decision.Accepted<Event> endRun(Event... events) {
        return new Decision.Accepted<>(List.of(events), NextWriter.NOBODY);
    }

    public static Decision<Event> refuse(Refusal refusal) {
        return new Decision.Refused<>(refusal);
    }
}
