package echoes.analysis.verify;

import echoes.analysis.stream.EventDataCheck;
import echoes.contracts.command.Origin;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks what holds under any rule code: only the next writer appends, and each event links to the one before. */
public final class HandoverCheck {
    private HandoverCheck() {}

    public static Optional<Finding> check(List<EventEnvelope> run) {
        EventEnvelope first = run.getFirst();
        if (first.seq() != 1) {
            return Optional.of(Finding.at(first, "it comes after the end of the run"));
        }
        if (!first.type().equals(RunStarted.class.getSimpleName()) || first.command() == null) {
            return Optional.of(Finding.at(first, "a run must begin with RunStarted and its command"));
        }
        if (GameCatalogue.INSTANCE.decode(first) instanceof RunStarted start
                && start.parent() != null
                && start.origin() != Origin.FORK) {
            return Optional.of(Finding.at(first, "it has a parent, so its origin must be fork"));
        }
        for (int index = 1; index < run.size(); index++) {
            String problem = problem(run.get(index - 1), run.get(index));
            if (problem != null) {
                return Optional.of(Finding.at(run.get(index), problem));
            }
        }
        return Optional.empty();
    }

    private static @Nullable String problem(EventEnvelope before, EventEnvelope event) {
        NextWriter next = before.next();
        String holder = next != null && next.isHandover() ? next.holder() : before.source();
        if (!event.source().equals(holder)) {
            return "it is from " + EventDataCheck.quoted(event.source()) + ", but " + EventDataCheck.quoted(holder)
                    + " was the next writer";
        }
        if (event.cause() != (next == null ? before.cause() : before.seq())) {
            return "its cause, " + event.cause() + ", is not the seq that its decision follows";
        }
        if (NextWriter.INPUT.equals(next) != (event.command() != null)) {
            return "it must have a command if input was asked for, and only then";
        }
        if (!event.previous().equals(before.linksAfter())) {
            return "previous is " + EventDataCheck.quoted(event.previous()) + ", but the event before leads to "
                    + EventDataCheck.quoted(before.linksAfter());
        }
        return null;
    }
}
