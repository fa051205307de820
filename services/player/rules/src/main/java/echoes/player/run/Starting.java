package echoes.player.run;

import echoes.contracts.Services;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.event.Decisions;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.PlayerEvent.ShipLaunched;
import echoes.contracts.event.RunSettings;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.PlayerData;
import echoes.contracts.gear.Trait;
import echoes.eventsourcing.Decision;
import echoes.eventsourcing.Refusal;
import echoes.player.pack.Traits;
import echoes.player.sailor.Sailor;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;

/** How a run begins. */
public final class Starting {
    private Starting() {}

    public static Decision<Event> open(StartRun start, String gamedataHash, GameData data, RunSettings settings) {
        String ship = Objects.requireNonNullElse(start.ship(), data.world().defaultShip());
        if (!data.world().ships().containsKey(ship)) {
            return unknown("ship", ship, data.world().ships().keySet());
        }
        String preset =
                Objects.requireNonNullElse(start.townPreset(), data.towns().defaultPreset());
        if (!data.towns().presets().containsKey(preset)) {
            return unknown("town_preset", preset, data.towns().presets().keySet());
        }
        return Decisions.handTo(
                Services.MAPGEN,
                new RunStarted(
                        start.player(),
                        start.origin(),
                        start.seed(),
                        start.seedChosen(),
                        ship,
                        preset,
                        start.daily(),
                        settings,
                        gamedataHash,
                        RunStarted.CURRENT_EDITION,
                        start.parent()));
    }

    public static Decision.Accepted<Event> launch(Sailor sailor) {
        PlayerData player = sailor.data().player();
        return Decisions.askForInput(new ShipLaunched(
                sailor.chart().haven(),
                Traits.of(sailor, Trait.MAX_HP),
                Traits.of(sailor, Trait.MAX_STAMINA),
                player.coins(),
                player.items()));
    }

    private static Decision<Event> unknown(String field, String value, Set<String> known) {
        String choices = String.join(", ", new TreeSet<>(known));
        return Decisions.refuse(new Refusal(
                "unknown_" + field, "There is no " + field + " '" + value + "'. Choose from: " + choices + "."));
    }
}
