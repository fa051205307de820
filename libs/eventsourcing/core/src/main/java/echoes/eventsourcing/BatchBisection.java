package echoes.eventsourcing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** A batch is stored in one statement, which one run's data can fail. Halving the batch finds that run, and lets the rest in. */
public final class BatchBisection {
    private BatchBisection() {}

    /** Returns the inputs to park: the handler's own, and those of each run that is {@link Rejected} by itself. */
    public static List<Parked> handle(List<Input> inputs, Function<List<Input>, List<Parked>> handler) {
        try {
            return handler.apply(inputs);
        } catch (Rejected rejection) {
            List<RunId> runs = inputs.stream().map(Input::run).distinct().toList();
            if (runs.size() == 1) {
                return inputs.stream()
                        .map(input -> new Parked(input, String.valueOf(rejection.getMessage())))
                        .toList();
            }
            Set<RunId> half = Set.copyOf(runs.subList(0, runs.size() / 2));
            List<Parked> parked = new ArrayList<>(handle(
                    inputs.stream().filter(input -> half.contains(input.run())).toList(), handler));
            parked.addAll(handle(
                    inputs.stream().filter(input -> !half.contains(input.run())).toList(), handler));
            return parked;
        }
    }
}
