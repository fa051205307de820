package echoes.view.api;

import echoes.contracts.command.Origin;
import echoes.contracts.command.Phase;
import echoes.contracts.map.Direction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that a player may know of a run at one seq.
 *
 * @param origin only a human's run can be ranked
 * @param seed withheld until the end if the server chose it, since it predicts every roll
 * @param movementCooldown whole seconds left, rounded up
 * @param mapVersion changes whenever the map does; it is the map's ETag
 * @param logLines how many lines the ship's log has
 * @param town set while in one, in its fights too
 * @param expedition set while inside one, in its fights too
 * @param actions every action that is legal now, or will be when the cooldown ends
 * @param unavailable the actions of this phase that the rules would refuse now
 */
public record GameState(
        String runId,
        int seq,
        Phase phase,
        Origin origin,
        @Nullable String seed,
        double week,
        double eruptionWeek,
        int relicsNeeded,
        int movementCooldown,
        long movementCooldownMs,
        long enemyTurnDelayMs,
        String mapVersion,
        int logLines,
        WindState wind,
        PlayerState player,
        Statistics statistics,
        Location location,
        List<Exit> exits,
        List<Action> actions,
        List<UnavailableAction> unavailable,
        @Nullable TownState town,
        @Nullable CombatState combat,
        @Nullable ExpeditionState expedition,
        @Nullable Result result) {

    /**
     * Times are in weeks.
     *
     * @param forecast the next draw, once research has earned it
     * @param favoured the directions that this season makes likelier
     * @param weatherDriftsIn until storms and calms next move downwind
     */
    public record WindState(
            Direction direction,
            double changeTimer,
            double changeInterval,
            @Nullable Direction forecast,
            String season,
            List<Direction> favoured,
            double weatherDriftsIn) {}

    /** @param zone the sea zone: the place itself at sea, and the island's in a town */
    public record Location(
            String id,
            String name,
            String description,
            String zone,
            double x,
            double y,
            int dangerLevel,
            String dangerBadge,
            double encounterRate) {}
}
