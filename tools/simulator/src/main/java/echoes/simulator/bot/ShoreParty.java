package echoes.simulator.bot;

import static java.util.Objects.requireNonNull;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Convalesce;
import echoes.contracts.command.Command.DoErrand;
import echoes.contracts.command.Command.Embark;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Command.Research;
import echoes.contracts.command.Command.Rest;
import echoes.contracts.command.Command.ReturnToHarbour;
import echoes.contracts.command.Command.StartExpedition;
import echoes.contracts.gear.Topic;
import echoes.contracts.map.PlaceId;
import echoes.view.api.GameState;
import echoes.view.api.KnownMap;
import echoes.view.api.PlayerState;
import echoes.view.api.TownState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/** Spends the days on an island: shop, archive, bed and ruins, until its relic is taken or time is short. */
final class ShoreParty {
    private static final int WORTH_A_TRIP = 60;
    private static final double HURT = 0.75;

    private static final double RESTED = 0.9;
    private static final int MOST_TRIES = 4;

    private final Helm helm;
    private final List<Topic> curriculum;
    private final Map<String, Integer> tries = new HashMap<>();
    private String island = "";
    private int relicsAtLanding;
    private int wealthUnspent;

    ShoreParty(Helm helm, boolean readsWind) {
        this.helm = helm;
        curriculum = readsWind
                ? List.of(Topic.FORECAST, Topic.RELICS, Topic.WEAKNESSES)
                : List.of(Topic.RELICS, Topic.WEAKNESSES);
    }

    Optional<Command> choose(Senses senses) {
        GameState state = senses.state();
        if (!state.location().zone().equals(island)) {
            island = state.location().zone();
            relicsAtLanding = state.player().relics();
            wealthUnspent = 0;
        }
        PlaceGraph town = new PlaceGraph(senses.map());
        boolean timeLeft = helm.slack(state) > 0.5;
        boolean questing = timeLeft && state.player().relics() < state.relicsNeeded();
        return senses.tryTo(new DoErrand())
                .or(() -> timeLeft ? study(senses, town) : Optional.empty())
                .or(() -> questing ? shop(senses, town) : Optional.empty())
                .or(() -> questing ? explore(senses, town) : Optional.empty())
                .or(() -> leave(senses, town));
    }

    private Optional<Command> study(Senses senses, PlaceGraph town) {
        PlayerState player = senses.state().player();
        return curriculum.stream()
                .flatMap(topic ->
                        player.research().stream().filter(card -> card.id().equals(topic.id()) && !card.known()))
                .findFirst()
                .filter(card -> card.lore() <= player.lore()
                        && player.relics() < senses.state().relicsNeeded())
                .flatMap(card ->
                        goAnd(senses, town, town.marked("research"), () -> orRest(senses, new Research(card.id()))));
    }

    private Optional<Command> shop(Senses senses, PlaceGraph town) {
        PlayerState player = senses.state().player();
        TownState.ShopState shop = requireNonNull(senses.state().town()).shop();
        if (shop == null) {
            return Quartermaster.wealth(player) - wealthUnspent < WORTH_A_TRIP
                    ? Optional.empty()
                    : goAnd(senses, town, town.marked("shop"), Optional::empty);
        }
        wealthUnspent = Quartermaster.wealth(player);
        return Quartermaster.trade(senses, shop);
    }

    private Optional<Command> explore(Senses senses, PlaceGraph town) {
        GameState state = senses.state();
        List<KnownMap.KnownPlace> known = town.marked("relic");
        List<KnownMap.KnownPlace> ruins = known.isEmpty() && !Condition.knows(state, Topic.RELICS)
                ? town.where(node ->
                        node.marks().contains("expedition") && !node.marks().contains("entered"))
                : known.stream()
                        .filter(node -> tries.getOrDefault(node.id(), 0) < MOST_TRIES)
                        .toList();
        if (ruins.isEmpty() || state.player().relics() > relicsAtLanding) {
            return Optional.empty();
        }
        boolean healing = helm.slack(state) > 1.5 && Condition.health(state) < HURT;
        List<KnownMap.KnownPlace> beds = town.where(node -> node.dangerLevel() <= 1);
        if (healing && !beds.isEmpty()) {
            return goAnd(senses, town, beds, () -> senses.tryTo(new Convalesce()));
        }
        return goAnd(senses, town, ruins, () -> {
            if (state.player().stamina() < RESTED * state.player().maxStamina()) {
                return senses.tryTo(new Rest());
            }
            tries.merge(state.location().id(), 1, Integer::sum);
            return senses.tryTo(new StartExpedition());
        });
    }

    private Optional<Command> leave(Senses senses, PlaceGraph town) {
        helm.finishWith(island);
        return senses.tryTo(new ReturnToHarbour())
                .or(() -> goAnd(senses, town, town.marked("harbour"), () -> senses.tryTo(new Embark())));
    }

    /** Walks toward the nearest of the places, and does the deed once there. */
    private static Optional<Command> goAnd(
            Senses senses, PlaceGraph town, List<KnownMap.KnownPlace> places, Supplier<Optional<Command>> deed) {
        String here = senses.state().location().id();
        return town.nearest(here, places)
                .flatMap(goal ->
                        goal.equals(here) ? deed.get() : orRest(senses, new Move(new PlaceId(town.next(here, goal)))));
    }

    private static Optional<Command> orRest(Senses senses, Command command) {
        return senses.tryTo(command).or(() -> senses.tryTo(new Rest()));
    }
}
