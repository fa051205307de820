package echoes.eventsourcing;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

final class MemoryLog implements EventLog {
    final List<EventEnvelope> events = new ArrayList<>();
    final Map<UUID, String> refusals = new HashMap<>();
    boolean down;

    @Override
    public void publish(List<EventEnvelope> published) {
        if (down) {
            throw new Unavailable("The log is down", null);
        }
        events.addAll(published);
    }

    @Override
    public void refuse(CommandEnvelope attempt, Refusal refusal) {
        refusals.put(attempt.id(), refusal.code());
    }

    EventEnvelope at(int seq) {
        return events.stream().filter(event -> event.seq() == seq).findFirst().orElseThrow();
    }

    List<String> texts() {
        return events.stream().map(Toys::text).toList();
    }
}
