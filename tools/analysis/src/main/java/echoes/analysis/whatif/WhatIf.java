package echoes.analysis.whatif;

import com.fasterxml.jackson.databind.node.ObjectNode;
import echoes.analysis.stream.Bodies;
import echoes.analysis.stream.History;
import echoes.analysis.stream.Selection;
import echoes.analysis.stream.Shelf;
import echoes.analysis.stream.Source;
import echoes.analysis.stream.WholeRuns;
import echoes.analysis.verify.Difference;
import echoes.analysis.verify.Verifier;
import echoes.analysis.whatif.Variant.Divergence;
import echoes.analysis.whatif.Variant.Takeover;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Phase;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.GameData;
import echoes.eventsourcing.Envelope;
import echoes.simulator.LocalGame;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Plays recorded runs' seeds and choices under changed game data. */
public final class WhatIf {
    private final Shelf shelf = new Shelf();
    private final Bundle changed;
    private final GameData data;
    private final List<Variant> variants = new ArrayList<>();
    private final Map<String, String> skipped = new TreeMap<>();

    private WhatIf(Bundle changed) {
        this.changed = changed;
        this.data = changed.data();
    }

    public static Shift play(Source source, Selection selection, Bundle changed) {
        WhatIf whatIf = new WhatIf(changed);
        WholeRuns.forEach(History.whole(source, selection).map(whatIf.shelf::keep), whatIf::tryToPlay, Runnable::run);
        if (whatIf.variants.isEmpty() && whatIf.skipped.isEmpty()) {
            throw new IllegalArgumentException("there are no runs to play again");
        }
        return new Shift(changed.hash(), whatIf.variants, whatIf.skipped);
    }

    /** Returns how to note the result, which must be done on one thread. */
    private Runnable tryToPlay(List<Envelope> run) {
        String id = run.getFirst().run().toString();
        try {
            Variant variant = vary(run);
            return () -> variants.add(variant);
        } catch (IllegalArgumentException unplayable) {
            return () -> skipped.put(id, String.valueOf(unplayable.getMessage()));
        }
    }

    private Variant vary(List<Envelope> run) {
        // Otherwise a difference could come from the code, or from damage, and be put down to the data.
        Verifier.whyNotRepeatable(run, shelf).ifPresent(finding -> {
            throw new IllegalArgumentException("seq " + finding.seq() + ", " + finding.problem());
        });
        RunStarted pinned = (RunStarted) GameCatalogue.INSTANCE.decode(run.getFirst());
        List<Command> commands = run.stream()
                .map(Envelope::command)
                .filter(Objects::nonNull)
                .map(GameCatalogue.INSTANCE::decodeCommand)
                .toList();
        StartRun asked = (StartRun) commands.getFirst();
        List<Command> choices = commands.subList(1, commands.size());
        Fate recorded = Fate.of(GameCatalogue.INSTANCE.decode(run.getLast()) instanceof RunEnded end ? end : null);

        Rerun rerun = new Rerun(new LocalGame.Rules(changed.hash(), _ -> data, pinned.settings()), asked);
        int followed = rerun.follow(choices);
        Divergence divergence = divergence(run, rerun.events, pinned.gamedata());
        Takeover takeover = null;
        if (rerun.phase() != Phase.ENDED && (followed < choices.size() || recorded.ending() != null)) {
            String why = followed < choices.size()
                    ? choices.get(followed).type() + " is not on offer in the phase "
                            + rerun.phase().name().toLowerCase(Locale.ROOT)
                    : "the recorded run had ended";
            Rerun control = new Rerun(new LocalGame.Rules(pinned.gamedata(), shelf, pinned.settings()), asked);
            control.follow(choices.subList(0, followed));
            control.finishByBot();
            rerun.finishByBot();
            takeover = new Takeover(followed + 1, choices.size(), why, control.fate());
        }
        return new Variant(run.getFirst().run().toString(), recorded, rerun.fate(), divergence, takeover);
    }

    private @Nullable Divergence divergence(List<Envelope> recorded, List<Event> replayed, String oldHash) {
        for (Envelope was : recorded) {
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
                ObjectNode fields = (ObjectNode) Bodies.tree(body);
                if (now instanceof RunStarted) {
                    fields.put("gamedata", oldHash);
                }
                Optional<Difference> difference = Difference.between("data", fields, Bodies.tree(was.body()));
                if (difference.isPresent()) {
                    return new Divergence(was.seq(), type, difference.get().inWords("was"));
                }
            }
        }
        return null;
    }
}
