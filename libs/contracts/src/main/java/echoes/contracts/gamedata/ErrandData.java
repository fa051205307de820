package echoes.contracts.gamedata;

import java.util.List;

/**
 * The work that towns offer.
 *
 * @param perTown how many a town has in all; each is done once
 * @param everyDays an errand is open on one day in this many
 * @param nearest how many of the nodes round the harbour can have one
 */
public record ErrandData(
        int perTown,
        int everyDays,
        int nearest,
        int stamina,
        int minutes,
        int experience,
        Range coins,
        List<String> names)
        implements Checked {
    @Override
    public void check() {
        Check.atLeast("per_town", perTown, 0);
        Check.atLeast("every_days", everyDays, 1);
        Check.atLeast("nearest", nearest, perTown);
        Check.atLeast("stamina", stamina, 0);
        Check.atLeast("minutes", minutes, 0);
        Check.atLeast("experience", experience, 0);
        Check.atLeast("the number of names", names.size(), perTown);
    }
}
