package echoes.combat;

import echoes.contracts.gear.Counts;
import echoes.contracts.gear.Relief;
import echoes.contracts.gear.Status;
import java.util.Map;

/** The health and statuses of one side of a fight. */
public record Side(int hp, Map<Status, Integer> statuses) {
    public int stacks(Status status) {
        return statuses.getOrDefault(status, 0);
    }

    Side at(int nowHp) {
        return new Side(nowHp, statuses);
    }

    Side with(Status status, int stacks) {
        return stacks == stacks(status) ? this : new Side(hp, Counts.with(statuses, status, stacks));
    }

    Side relieved(Relief relief) {
        Side cured = at(hp + relief.hp()).with(Status.ASH_SICKNESS, stacks(Status.ASH_SICKNESS) - relief.sickness());
        return relief.hp() > 0 ? cured.with(Status.BLEEDING, 0) : cured;
    }
}
