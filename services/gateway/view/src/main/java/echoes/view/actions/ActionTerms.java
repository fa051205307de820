package echoes.view.actions;

import echoes.combat.Arena;
import echoes.combat.Odds;
import echoes.contracts.command.Command;
import echoes.contracts.command.Command.*;
import echoes.contracts.command.Offer;
import echoes.contracts.gamedata.Danger;
import echoes.contracts.gamedata.GameData;
import echoes.contracts.gamedata.Occasion;
import echoes.contracts.gamedata.Range;
import echoes.player.camp.Camp;
import echoes.player.expedition.Entrance;
import echoes.player.expedition.Finds;
import echoes.player.pack.Belongings;
import echoes.player.run.Endings;
import echoes.player.sailor.Sailor;
import echoes.player.town.Walking;
import echoes.view.fold.RunView;
import echoes.view.text.ItemText;
import echoes.view.text.Words;
import echoes.view.town.TownWords;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a legal action would cost and give the player as they are now, in words. */
final class ActionTerms {
    private ActionTerms() {}

    static @Nullable String of(RunView view, Offer offer) {
        Sailor sailor = view.sailor();
        GameData data = sailor.data();
        Arena arena = view.arena();
        String cost = Words.cost(offer.cost());
        return switch (offer.command()) {
            case Move _, Land _, StartExpedition _ -> cost;
            case Embark _, Abandon _, StartRun _ -> null;
            case ReturnToHarbour _ -> cost + ambush(sailor, Walking.dangerOfReturn(sailor));
            case Wait _, Rest _, Convalesce _ -> cost + "; restores " + recovery(sailor, offer.command());
            case TakeDare _ -> Words.odds(sailor.delve().dareHere().orElseThrow());
            case TakeRelic _ ->
                "Weighs " + data.player().relicWeight() + ". First beat the " + Words.menace(Finds.guardian(sailor));
            case LeaveExpedition _ -> "Keeps everything";
            case Escape _ -> "Costs " + Words.losses(Entrance.flight(sailor));
            case Retire _ ->
                Endings.hasEnoughRelics(sailor) ? "Win the run" : "Escape with your life, but too few relics";
            case TownTask task -> TownWords.terms(task, cost, sailor);
            case UseItem(String id) ->
                ItemText.useNow(data.item(id), arena.fighting() ? arena.fight().missing() : Belongings.missing(sailor));
            case Equip(String id) -> ItemText.bonus(data.item(id).bonus());
            case Drop _ -> "It is lost for good";
            case ChoosePerk(String id) -> ItemText.bonus(data.levels().perk(id).bonus());
            case Attack _ -> damage(arena, false) + critical(arena, false);
            case HeavyStrike _ ->
                damage(arena, true)
                        + (arena.fight().intent().interruptible() ? " and stuns, " : ", ")
                        + cost
                        + critical(arena, true);
            case Guard _ -> guard(arena);
            case Flee _ -> Words.percent(Odds.flee(arena)) + " chance; failing costs the turn";
        };
    }

    private static String ambush(Sailor sailor, Danger danger) {
        return sailor.data().locations().levelOf(danger).rolledOn().contains(Occasion.ARRIVAL)
                ? "; " + Words.percent(danger.encounterRate()) + " ambush"
                : "";
    }

    private static String recovery(Sailor sailor, Command command) {
        List<String> gains = new ArrayList<>(List.of("daylight"));
        gains.addAll(Words.gains(Camp.most(sailor, command).upTo(Belongings.missing(sailor))));
        return Words.and(gains);
    }

    private static String damage(Arena arena, boolean heavy) {
        Range damage = Odds.damage(arena, heavy);
        return (damage.max() == 0 ? "No" : Words.range(damage)) + " damage";
    }

    private static String critical(Arena arena, boolean heavy) {
        Range damage = Odds.criticalDamage(arena, heavy);
        return Odds.critical(arena) == 0 || damage.max() == 0
                ? ""
                : "; " + Words.percent(Odds.critical(arena)) + " critical for " + Words.range(damage);
    }

    private static String guard(Arena arena) {
        int stamina = Odds.restoredByGuard(arena);
        return "Stops " + Odds.stoppedByGuard(arena) + " damage and any status"
                + (stamina == 0 ? "" : ", restores " + stamina + " stamina");
    }
}
