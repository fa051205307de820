package echoes.analysis.verify;

import echoes.analysis.replay.RecordedGame;
import echoes.contracts.event.GameCatalogue;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Refusal;
import java.util.List;
import java.util.Optional;

/** Decides a run again from its recorded commands, and compares each event with the record. */
final class Redecision {
    private Redecision() {}

    static Optional<Finding> check(List<EventEnvelope> recorded, RecordedGame again) {
        for (EventEnvelope event : recorded) {
            Optional<String> problem = problem(event, again);
            if (problem.isPresent()) {
                return Optional.of(Finding.at(event, problem.get()));
            }
        }
        return Optional.empty();
    }

    private static Optional<String> problem(EventEnvelope event, RecordedGame again) {
        if (event.command() != null && event.seq() > again.events().size()) {
            try {
                Optional<Refusal> refusal = again.play(event.command(), event.time(), event.traceparent());
                if (refusal.isPresent()) {
                    return Optional.of(
                            "the rules refuse its command: " + refusal.get().detail());
                }
            } catch (IllegalStateException failure) {
                return Optional.of("it cannot be decided again: " + failure.getMessage());
            }
        }
        return event.seq() > again.events().size()
                ? Optional.of("the rules give no event here")
                : Difference.butForRulesVersion(
                                GameCatalogue.INSTANCE.upcast(event),
                                again.events().get(event.seq() - 1))
                        .map(difference -> difference.inWords("the rules give"));
    }
}
