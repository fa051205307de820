package echoes.analysis.verify;

import echoes.analysis.replay.RecordedGame;
import echoes.contracts.gamedata.Library;
import echoes.eventsourcing.EventEnvelope;
import java.util.List;
import java.util.Optional;

/**
 * What a run's own events show, with no database. Both are empty if this build decides it just as it is recorded.
 *
 * @param otherRules set if this build decides it differently, and it claims another version of the rule code
 */
public record RunCheck(Optional<Finding> damage, Optional<Finding> otherRules) {
    public static RunCheck of(List<EventEnvelope> run, Library library) {
        Optional<Finding> disorder = HandoverCheck.check(run);
        if (disorder.filter(finding -> finding.seq() == run.getFirst().seq()).isPresent()) {
            return new RunCheck(disorder, Optional.empty());
        }
        RecordedGame again = RecordedGame.like(run.getFirst(), library);
        Optional<Finding> difference = Redecision.check(run, again);
        Optional<Finding> otherRules = difference
                .flatMap(_ -> again.firstUnderOtherRules(run))
                .map(event -> Finding.at(
                        event, "decided by version " + event.rulesVersion() + " of " + event.source() + "'s rules"));
        return new RunCheck(otherRules.isPresent() ? disorder : difference.or(() -> disorder), otherRules);
    }

    public Optional<Finding> whyNotRepeatable() {
        return damage.or(() -> otherRules);
    }
}
