package echoes.world;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.event.Event;
import echoes.contracts.event.FoldedBy;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.WorldEvent.AshFell;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.event.WorldEvent.VolcanoErupted;
import echoes.contracts.event.WorldEvent.WeatherDrifted;
import echoes.contracts.event.WorldEvent.WindChanged;
import echoes.contracts.event.WorldEvent.WindHeld;
import echoes.contracts.event.WorldEvent.WorldCreated;
import echoes.contracts.gamedata.Library;
import echoes.contracts.map.Chart;
import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Sky;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import echoes.eventsourcing.NextWriter;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The clock, the wind, the weather and the ash. World takes no commands: a run is handed over to it whenever time must pass. */
public record WorldRules(Library library) implements Decider<World, Command, Event> {

    @Override
    public String name() {
        return Services.WORLD;
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public World begin(Event first) {
        RunStarted run = (RunStarted) first;
        return World.begin(run, library.get(run.gamedata()).world());
    }

    @Override
    public World evolve(World world, Event event, Instant at) {
        return world.evolve((FoldedBy.World) event);
    }

    @Override
    public Decision.Accepted<Event> onHandover(World world) {
        World.Vane vane = world.vane();
        return new Decision.Accepted<>(
                vane == null ? create(world) : passTime(world, vane), new NextWriter(Services.PLAYER));
    }

    private static List<Event> create(World world) {
        Chart chart = requireNonNull(world.chart());
        return List.of(new WorldCreated(
                Winds.first(world),
                Winds.following(world, Hours.ZERO),
                Drift.firstSky(world),
                Tariffs.of(world, chart),
                world.data().eruptionHours(),
                Ash.schedule(chart, world.data())));
    }

    private static List<Event> passTime(World world, World.Vane vane) {
        Hours owed = world.time().owed();
        Hours clock = world.time().clock().plus(owed);
        Hours timer = world.time().changeTimer().plus(owed);
        boolean drawDue = timer.reaches(world.run().settings().windChangeInterval());

        List<Event> events = new ArrayList<>();
        events.add(new TimeAdvanced(owed, clock, drawDue ? Hours.ZERO : timer));
        if (drawDue) {
            Direction next = Winds.following(world, clock);
            events.add(
                    vane.next() == vane.wind()
                            ? new WindHeld(vane.wind(), next)
                            : new WindChanged(vane.wind(), vane.next(), next));
        }
        Sky sky = Drift.by(clock, world, vane.wind());
        if (!sky.equals(world.sky())) {
            events.add(new WeatherDrifted(sky));
        }
        List<PlaceId> covered = Ash.fallenBy(clock, world.ashToCome());
        if (!covered.isEmpty()) {
            events.add(new AshFell(covered));
        }
        if (clock.reaches(world.data().eruptionHours())) {
            events.add(new VolcanoErupted());
        }
        return events;
    }
}
