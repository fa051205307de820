package echoes.analysis.imports;

import echoes.analysis.replay.Replay;
import echoes.analysis.verify.Finding;
import echoes.analysis.verify.RunCheck;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.EventEnvelope;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;

/** Decides whether a run may be imported. An imported run can be ranked, so it must follow from its commands. */
final class ImportCheck {
    private ImportCheck() {}

    /**
     * Empty if it may.
     *
     * @param trustsOtherRules whether to believe a run that claims other rule code, as any edited run could
     */
    static Optional<Finding> objection(List<EventEnvelope> run, Library library, boolean trustsOtherRules) {
        RunCheck check = RunCheck.of(run, library);
        Optional<Finding> damage = check.damage().or(() -> unstorableTime(run));
        if (damage.isPresent() || check.otherRules().isEmpty()) {
            return damage;
        }
        if (trustsOtherRules) {
            // The services must still be able to load it. This throws if they could not.
            Replay.fold(run, library, _ -> {});
            return Optional.empty();
        }
        Finding claim = check.otherRules().get();
        return Optional.of(new Finding(
                claim.runId(),
                claim.seq(),
                claim.problem()
                        + ", and this version decides it otherwise; if it was not edited, give --trust-other-rules"));
    }

    private static Optional<Finding> unstorableTime(List<EventEnvelope> run) {
        return run.stream()
                .filter(event -> !event.time().equals(event.time().truncatedTo(ChronoUnit.MILLIS)))
                .findFirst()
                .map(event -> Finding.at(event, "its time is finer than a millisecond"));
    }
}
