package echoes.mapgen.expedition;

import echoes.contracts.Dice;
import echoes.contracts.gamedata.ExpeditionData;
import echoes.contracts.map.Chamber;
import echoes.contracts.map.Hex;
import echoes.contracts.map.HexGrid;
import echoes.mapgen.layout.Network;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** An expedition's chambers and passages, with nothing in them yet. */
record Ruin(
        List<Room> rooms,
        Network network,
        List<Integer> road,
        HexGrid grid,
        List<Hex> roadHexes,
        List<List<Hex>> paths) {

    static Ruin dig(ExpeditionData data, ExpeditionData.Theme theme, Dice dice) {
        List<Room> rooms = Room.cluster(data, dice);
        Network network =
                new Network(rooms.stream().map(room -> room.centre().position()).toList());
        List<Integer> road =
                dice.chance(0.5) ? network.westToEast() : network.westToEast().reversed();
        int longestLoop = data.chamberSpacing().max() + data.chamberSize().max();
        network.addLoops(link ->
                rooms.get(link.from()).centre().stepsTo(rooms.get(link.to()).centre()) <= longestLoop
                        && dice.chance(data.loopChance()));

        Rock rock = new Rock(rooms, data, dice);
        rock.hollow(theme);
        List<Hex> roadHexes = rock.cutRoad(road);
        List<List<Hex>> paths =
                network.linksOff(road).stream().map(rock::cutPath).toList();
        rock.obstruct(paths, roadHexes);
        return new Ruin(rooms, network, List.copyOf(road), rock.finish(roadHexes.getFirst()), roadHexes, paths);
    }

    Hex entry() {
        return roadHexes.getFirst();
    }

    int entrance() {
        return road.getFirst();
    }

    List<Chamber> chambers(Hex deepest) {
        int[] depths = network.hopsFrom(entrance());
        Room sanctum = rooms.stream()
                .filter(room -> !room.equals(rooms.get(entrance())))
                .min(Comparator.comparingInt(room -> room.centre().stepsTo(deepest)))
                .orElseThrow();
        List<Chamber> chambers = new ArrayList<>();
        for (int id = 0; id < rooms.size(); id++) {
            Room room = rooms.get(id);
            Chamber.Type inner = room.equals(sanctum) ? Chamber.Type.SANCTUM : Chamber.Type.HALL;
            chambers.add(new Chamber(
                    id,
                    id == entrance() ? Chamber.Type.ENTRANCE : inner,
                    room.size(),
                    depths[id],
                    room.centre(),
                    room.centre().position(),
                    List.copyOf(network.neighboursOf(id))));
        }
        return List.copyOf(chambers);
    }
}
