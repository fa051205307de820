package echoes.mapgen.layout;

import echoes.contracts.Dice;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/** Ways of choosing by chance. */
public final class Draws {
    private record Ticket<T>(T holder, double number) {}

    private Draws() {}

    public static <T> List<T> shuffled(List<T> items, Dice dice) {
        List<T> order = new ArrayList<>(items);
        for (int last = order.size() - 1; last > 0; last--) {
            Collections.swap(order, last, dice.between(0, last));
        }
        return order;
    }

    /** The order in which repeated weighted picks would take the items. */
    public static <T> List<T> byWeight(List<T> items, ToDoubleFunction<T> weight, Dice dice) {
        List<Ticket<T>> tickets = new ArrayList<>();
        for (T item : items) {
            tickets.add(new Ticket<>(item, -StrictMath.log(1 - dice.fraction()) / weight.applyAsDouble(item)));
        }
        tickets.sort(Comparator.comparingDouble(Ticket::number));
        return tickets.stream().map(Ticket::holder).toList();
    }

    /** The first draft with no shortfall, or else the one with the least. It always ends, whatever the game data. */
    public static <T> T bestOf(int drafts, Supplier<T> draft, ToDoubleFunction<T> shortfall) {
        T best = draft.get();
        double least = shortfall.applyAsDouble(best);
        for (int made = 1; made < drafts && least > 0; made++) {
            T next = draft.get();
            double missing = shortfall.applyAsDouble(next);
            if (missing < least) {
                best = next;
                least = missing;
            }
        }
        return best;
    }
}
