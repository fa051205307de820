package echoes.mapgen.expedition;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.Range;
import echoes.contracts.map.Hex;
import echoes.contracts.map.HexGrid;
import echoes.contracts.map.Reach;
import echoes.mapgen.layout.Draws;
import echoes.mapgen.layout.Link;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Where things go in a ruin.
 *
 * @param deepest the hex farthest from the entry, which therefore lies on the way to no other
 * @param sites for the other goals
 * @param beats patrols' loops
 * @param shortfall 0 when it has all that was asked for, and the round trip is of the right length
 */
record RuinContents(Ruin ruin, Hex deepest, List<Hex> sites, List<List<Hex>> beats, int shortfall) {
    static RuinContents plan(Ruin ruin, int siteCount, int beatCount, Range steps, Dice dice) {
        Reach reach = ruin.grid().reachFrom(ruin.entry());
        Hex deepest = reach.hexes().getLast();
        List<Hex> sites = sites(ruin, reach, siteCount, dice);
        List<Hex> goals = new ArrayList<>(sites);
        goals.add(deepest);
        int trip = roundTrip(ruin.grid(), reach, goals);
        List<List<Hex>> beats = beats(ruin, reach, beatCount, dice);
        int missing = siteCount - sites.size() + beatCount - beats.size();
        // With no loop there would be no way round a patrol.
        missing += ruin.network().links().size() < ruin.rooms().size() ? 1 : 0;
        // A relic belongs in a room's corner, not halfway along a passage.
        missing += ruin.grid().at(deepest).orElseThrow().type().trodden() ? 1 : 0;
        int offLength = Math.abs(trip - Math.clamp(trip, steps.min(), steps.max()));
        return new RuinContents(ruin, deepest, sites, beats, missing * steps.max() + offLength);
    }

    /** Places one site in each room in rotation, the entrance last, and keeps them off the roads and paths. */
    private static List<Hex> sites(Ruin ruin, Reach reach, int count, Dice dice) {
        Room entrance = ruin.rooms().get(ruin.entrance());
        List<Room> rooms = Draws.shuffled(ruin.rooms(), dice);
        rooms.remove(entrance);
        rooms.add(entrance);
        List<Hex> sites = new ArrayList<>();
        for (int deal = 0; sites.size() < count && deal < count * rooms.size(); deal++) {
            List<Hex> free = floorOf(rooms.get(deal % rooms.size()), reach).stream()
                    .filter(hex -> !ruin.grid().at(hex).orElseThrow().type().trodden())
                    .filter(hex -> hex.stepsTo(ruin.entry()) > 2
                            && hex.stepsTo(reach.hexes().getLast()) > 1)
                    .filter(hex -> sites.stream().allMatch(site -> site.stepsTo(hex) > 1))
                    .toList();
            if (!free.isEmpty()) {
                sites.add(dice.pick(free));
            }
        }
        return Draws.shuffled(sites, dice);
    }

    /** The steps of a player who knows the map and always makes for the nearest goal left. */
    private static int roundTrip(HexGrid grid, Reach fromEntry, List<Hex> goals) {
        List<Hex> left = new ArrayList<>(goals);
        Reach here = fromEntry;
        int steps = 0;
        while (!left.isEmpty()) {
            Hex next = Collections.min(left, Comparator.comparingInt(here::stepsTo));
            steps += here.stepsTo(next);
            left.remove(next);
            here = grid.reachFrom(next);
        }
        return steps + here.stepsTo(fromEntry.hexes().getFirst());
    }

    /** Each patrol's loop goes round part of one room, into the next and back. None uses the entrance chamber. */
    private static List<List<Hex>> beats(Ruin ruin, Reach reach, int count, Dice dice) {
        List<List<Hex>> beats = new ArrayList<>();
        for (Link link : Draws.shuffled(ruin.network().links(), dice)) {
            if (beats.size() < count && link.from() != ruin.entrance() && link.to() != ruin.entrance()) {
                List<Hex> home = floorOf(ruin.rooms().get(link.from()), reach);
                List<Hex> away = floorOf(ruin.rooms().get(link.to()), reach);
                List<Hex> beat = loop(ruin.grid(), List.of(dice.pick(home), dice.pick(home), dice.pick(away)));
                if (!beat.contains(ruin.entry()) && !beat.contains(reach.hexes().getLast())) {
                    beats.add(beat);
                }
            }
        }
        return beats;
    }

    private static List<Hex> loop(HexGrid grid, List<Hex> posts) {
        List<Hex> loop = new ArrayList<>();
        for (int post = 0; post < posts.size(); post++) {
            List<Hex> leg = grid.shortestPath(posts.get(post), posts.get((post + 1) % posts.size()))
                    .orElseThrow()
                    .hexes();
            loop.addAll(leg.subList(0, leg.size() - 1));
        }
        return List.copyOf(loop);
    }

    private static List<Hex> floorOf(Room room, Reach reach) {
        Hex deepest = reach.hexes().getLast();
        return room.hexes().stream()
                .filter(hex -> reach.contains(hex) && !hex.equals(deepest))
                .toList();
    }
}
