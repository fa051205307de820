package echoes.analysis;

import java.util.function.Function;
import java.util.stream.Gatherer;
import java.util.stream.Gatherers;

/** Spreads one stage of a stream over the cores. */
public final class Parallel {
    /** Also the bound on the items in memory, so it does not grow with the machine. */
    private static final int IN_FLIGHT = 6;

    private Parallel() {}

    /** Results keep the order of their inputs. */
    public static <T, R> Gatherer<T, ?, R> map(Function<? super T, ? extends R> work) {
        return Gatherers.mapConcurrent(IN_FLIGHT, work);
    }
}
