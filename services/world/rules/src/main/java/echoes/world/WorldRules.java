package echoes.world;

import static java.util.Objects.requireNonNull;

import echoes.contracts.Services;
import echoes.contracts.command.Command;
import echoes.contracts.event.Event;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.event.WorldEvent.AshFall;
import echoes.contracts.event.WorldEvent.AshFell;
import echoes.contracts.event.WorldEvent.TimeAdvanced;
import echoes.contracts.event.WorldEvent.VolcanoErupted;
import echoes.contracts.event.WorldEvent.WindChanged;
import echoes.contracts.event.WorldEvent.WindHeld;
import echoes.contracts.event.WorldEvent.WorldCreated;
import echoes.contracts.gamedata.Library;
import echoes.contracts.map.Direction;
import echoes.contracts.map.PlaceId;
import echoes.contracts.unit.Hours;
import echoes.contracts.wind.Wind;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import echoes.eventsourcing.Turn;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** The clock, the wind and the ash. World takes no commands: it is handed the turn whenever time must pass. */
public final class WorldRules implements Decider<World, Command, Event> {
    private final Library library;

    public WorldRules(Library library) {
        this.library = library;
    }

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
        return world.evolve(event);
    }

    @Override
    public Decision.Accepted<Event> takeTurn(World world) {
        Direction wind = world.wind();
        return new Decision.Accepted<>(wind == null ? create(world) : passTime(world, wind), new Turn(Services.PLAYER));
    }

    private static List<Event> create(World world) {
        List<AshFall> ash = Ash.schedule(requireNonNull(world.chart()), world.data());
        return List.of(new WorldCreated(Winds.draw(world), world.data().eruptionHours(), ash));
    }

    private static List<Event> passTime(World world, Direction wind) {
        Hours clock = world.clock().plus(world.owed());
        Hours timer = world.changeTimer().plus(world.owed());
        boolean drawDue = timer.reaches(world.run().settings().windChangeInterval());

        List<Event> events = new ArrayList<>();
        events.add(new TimeAdvanced(world.owed(), clock, drawDue ? Hours.ZERO : timer));
        if (drawDue) {
            Wind drawn = Winds.draw(world);
            events.add(drawn.toward() == wind ? new WindHeld(wind) : new WindChanged(wind, drawn));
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
