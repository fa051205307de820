package echoes.player.sailor;

import echoes.contracts.gear.Relief;

/**
 * How the player is, outside a fight.
 *
 * @param sickness stacks of ash sickness
 * @param minutesSpent of today's daylight
 */
public record Vitals(int hp, int stamina, int sickness, int minutesSpent) {
    static final Vitals NONE = new Vitals(0, 0, 0, 0);

    Vitals newDay() {
        return new Vitals(hp, stamina, sickness, 0);
    }

    Vitals relieved(Relief relief) {
        return new Vitals(hp + relief.hp(), stamina + relief.stamina(), sickness - relief.sickness(), minutesSpent);
    }

    Vitals spend(int staminaCost, int minutes) {
        return new Vitals(hp, stamina - staminaCost, sickness, minutesSpent + minutes);
    }

    Vitals heal(int more) {
        return new Vitals(hp + more, stamina, sickness, minutesSpent);
    }
}
