package echoes.mapgen.expedition;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.ExpeditionData;
import echoes.contracts.gamedata.ExpeditionData.Theme;
import echoes.contracts.map.Bounds;
import echoes.contracts.map.GridDraft;
import echoes.contracts.map.Hex;
import echoes.contracts.map.HexGrid;
import echoes.contracts.map.Obstacles;
import echoes.contracts.map.Reach;
import echoes.contracts.map.Terrain;
import echoes.mapgen.layout.Draws;
import echoes.mapgen.layout.Link;
import echoes.mapgen.layout.Trails;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The solid grid out of which a ruin is cut. */
final class Rock {
    private final List<Room> rooms;
    private final ExpeditionData data;
    private final Dice dice;
    private final GridDraft draft;
    private final List<Hex> floor = new ArrayList<>();

    Rock(List<Room> rooms, ExpeditionData data, Dice dice) {
        this.rooms = rooms;
        this.data = data;
        this.dice = dice;
        rooms.forEach(room -> floor.addAll(room.hexes()));
        draft = new GridDraft(Bounds.around(floor, 2), data.diggingCosts());
        draft.bounds().hexes().forEach(hex -> draft.paint(hex, Terrain.WALL));
    }

    void hollow(Theme theme) {
        for (Room room : rooms) {
            List<Hex> open = new ArrayList<>();
            for (Hex hex : room.hexes()) {
                boolean rim = room.size() > 1 && hex.stepsTo(room.centre()) == room.size();
                if (!rim || !dice.chance(theme.ragged())) {
                    draft.paint(hex, Terrain.GROUND);
                    open.add(hex);
                }
            }
            spill(open, Terrain.RUBBLE, theme.rubble());
            spill(open, Terrain.ASH, theme.ash());
            spill(open, Terrain.WATER, theme.water());
            for (Hex hex : room.centre().within(room.size() - 1)) {
                if (dice.chance(theme.pillars())) {
                    draft.paint(hex, Terrain.WALL);
                }
            }
            draft.paint(room.centre(), Terrain.GROUND);
        }
    }

    /** Cuts the road through those rooms, starting at a door in the first room's outer wall. */
    List<Hex> cutRoad(List<Integer> road) {
        List<Hex> stops = new ArrayList<>();
        road.forEach(room -> stops.add(rooms.get(room).centre()));
        Hex first = stops.getFirst();
        int outward = first.q() < stops.getLast().q() ? -1 : 1;
        stops.addFirst(Hex.inColumn(
                first.q() + outward * (rooms.get(road.getFirst()).size() + 1), first.row()));
        return Trails.lay(draft, stops, Terrain.ROAD);
    }

    List<Hex> cutPath(Link link) {
        return Trails.lay(
                draft,
                List.of(rooms.get(link.from()).centre(), rooms.get(link.to()).centre()),
                Terrain.PATH);
    }

    /** Beams lie across passages and can be climbed. Fissures cannot, so they keep off the passages. */
    void obstruct(List<List<Hex>> paths, List<Hex> road) {
        List<List<Hex>> passages = new ArrayList<>(paths);
        passages.add(road);
        Draws.shuffled(passages, dice).stream()
                .limit(data.barriers().fallenBeams().roll(dice))
                .forEach(passage -> draft.bar(
                        passage.get(passage.size() / 2 - 1),
                        passage.get(passage.size() / 2),
                        data.barriers().beamCost()));
        Draws.shuffled(floor, dice).stream()
                .filter(hex -> draft.is(hex, Terrain.GROUND))
                .limit(data.barriers().fissures().roll(dice))
                .forEach(this::crack);
    }

    /** Fills in any pocket that cannot be reached. */
    HexGrid finish(Hex entry) {
        Reach reach = draft.finish(data.obstacles()).reachFrom(entry);
        for (Hex hex : floor) {
            if (!reach.contains(hex) && !draft.is(hex, Terrain.WATER)) {
                draft.paint(hex, Terrain.WALL);
            }
        }
        return draft.finish(data.obstacles());
    }

    /** Covers about that share of a room, in one heap or pool. */
    private void spill(List<Hex> room, Terrain type, double share) {
        Hex source = dice.pick(room);
        room.stream()
                .filter(hex -> draft.is(hex, Terrain.GROUND))
                .sorted(Comparator.comparingInt(source::stepsTo))
                .limit(Math.round(share * room.size() * 2 * dice.fraction()))
                .forEach(hex -> draft.paint(hex, type));
    }

    /** Makes a fissure along half of the hex's edges. */
    private void crack(Hex hex) {
        List<Hex> around = hex.neighbours();
        int first = dice.between(0, around.size() - 1);
        for (int side = first; side < first + around.size() / 2; side++) {
            Hex beyond = around.get(side % around.size());
            if (!draft.is(beyond, Terrain.WALL) && !draft.is(beyond, Terrain.WATER)) {
                draft.bar(hex, beyond, Obstacles.IMPASSABLE);
            }
        }
    }
}
