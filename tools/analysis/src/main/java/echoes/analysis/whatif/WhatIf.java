package echoes.analysis.whatif;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.stream.BundleCache;
import echoes.analysis.stream.EventDataCheck;
import echoes.analysis.stream.EventHistory;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Source;
import echoes.analysis.stream.WholeRuns;
import echoes.analysis.verify.Difference;
import echoes.analysis.verify.RunCheck;
import echoes.analysis.whatif.Variant.Divergence;
import echoes.analysis.whatif.Variant.Takeover;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Origin;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.GameData;
import echoes.eventsourcing.EventEnvelope;
import echoes.simulator.LocalGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Plays recorded runs' seeds and choices under changed game data. */
public final class WhatIf {
    private final BundleCache bundles = new BundleCache();
    private final Bundle changed;
    private final GameData data;
    private final boolean playsForks;
    private final List<Variant> variants = new ArrayList<>();
    private final Map<String, String> skipped = new TreeMap<>();

    private WhatIf(Bundle changed, boolean playsForks) {
        this.playsForks = playsForks;
        this.changed = changed;
        this.data = changed.data();
    }

    public static Comparison play(Source source, Selection selection, Bundle changed) {
        WhatIf whatIf = new WhatIf(
                changed, !selection.origins().isEmpty() || !selection.runs().isEmpty());
        WholeRuns.forEach(
                EventHistory.whole(source, selection).map(whatIf.bundles::keep), whatIf::tryToPlay, Runnable::run);
        if (whatIf.variants.isEmpty() && whatIf.skipped.isEmpty()) {
            throw new IllegalArgumentException("there are no runs to play again");
        }
        return Comparison.of(changed.hash(), whatIf.variants, whatIf.skipped);
    }

    /** Returns how to note the result, which must be done on one thread. */
    private Runnable tryToPlay(List<EventEnvelope> run) {
        String id = run.getFirst().run().toString();
        try {
            Variant variant = vary(run);
            return () -> variants.add(variant);
        } catch (IllegalArgumentException unplayable) {
            return () -> skipped.put(id, String.valueOf(unplayable.getMessage()));
        }
    }

    private Variant vary(List<EventEnvelope> run) {
        // Otherwise a difference could come from the code, or from damage, and be put down to the data.
        RunCheck.of(run, bundles).whyNotRepeatable().ifPresent(finding -> {
            throw new IllegalArgumentException("seq " + finding.seq() + ", " + finding.problem());
        });
        RunStarted pinned = (RunStarted) GameCatalogue.INSTANCE.decode(run.getFirst());
        if (pinned.origin() == Origin.FORK && !playsForks) {
            throw new IllegalArgumentException("a fork would count its parent's choices again; --origin fork plays it");
        }
        List<Command> commands = run.stream()
                .map(EventEnvelope::command)
                .filter(Objects::nonNull)
                .map(GameCatalogue.INSTANCE::decodeCommand)
                .toList();
        StartRun asked = (StartRun) commands.getFirst();
        List<Command> choices = commands.subList(1, commands.size());
        RunOutcome recorded =
                RunOutcome.of(GameCatalogue.INSTANCE.decode(run.getLast()) instanceof RunEnded end ? end : null);

        LocalGame.Rules newRules = new LocalGame.Rules(changed.hash(), _ -> data, pinned.settings());
        Rerun blind = new Rerun(newRules, asked);
        int fitting = blind.follow(choices);
        Divergence divergence = divergence(run, blind.events, pinned.gamedata());
        String id = run.getFirst().run().toString();
        if (divergence == null) {
            return new Variant(id, recorded, recorded, recorded, null, null);
        }

        // Later choices answered the old data's rolls. Repeating them would favour it, so the bot plays both sides.
        List<Command> shared = choices.subList(0, Math.min(fitting, choicesUpTo(divergence.seq(), run)));
        Rerun control = new Rerun(new LocalGame.Rules(pinned.gamedata(), bundles, pinned.settings()), asked);
        Rerun trial = new Rerun(newRules, asked);
        control.follow(shared);
        trial.follow(shared);
        boolean needsBot = !control.hasEnded() || !trial.hasEnded();
        control.finishByBot();
        trial.finishByBot();
        return new Variant(
                id,
                recorded,
                trial.outcome(),
                fitting == choices.size() || blind.hasEnded() ? blind.outcome() : null,
                divergence,
                needsBot ? new Takeover(shared.size() + 1, choices.size(), control.outcome()) : null);
    }

    private static int choicesUpTo(int seq, List<EventEnvelope> run) {
        return (int) run.subList(1, seq).stream()
                .filter(event -> event.command() != null)
                .count();
    }

    private @Nullable Divergence divergence(List<EventEnvelope> recorded, List<Event> replayed, String oldHash) {
        for (EventEnvelope was : recorded) {
            if (was.seq() > replayed.size()) {
                return new Divergence(was.seq(), was.type(), "it does not happen");
            }
            Event now = replayed.get(was.seq() - 1);
            String type = GameCatalogue.INSTANCE.typeOf(now);
            if (!type.equals(was.type())) {
                return new Divergence(was.seq(), was.type(), type + " happens instead");
            }
            byte[] body = GameCatalogue.INSTANCE.encode(now);
            if (!Arrays.equals(body, was.body())) {
                ObjectNode fields = (ObjectNode) EventDataCheck.tree(body);
                if (now instanceof RunStarted) {
                    fields.put("gamedata", oldHash);
                }
                Optional<Difference> difference = Difference.between("data", fields, EventDataCheck.tree(was.body()));
                if (difference.isPresent()) {
                    return new Divergence(was.seq(), type, difference.get().inWords("was"));
                }
            }
        }
        return null;
    }
}
