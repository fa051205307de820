package echoes.gateway.http;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import jakarta.inject.Singleton;

/** Counts the answers that were not success, by their code. */
@Singleton
final class ProblemCounts {
    private final MeterRegistry metrics;

    ProblemCounts(MeterRegistry metrics) {
        this.metrics = metrics;
        // Prometheus's rate() misses the first failure unless the counter already existed at 0.
        counter(500, "internal_error");
        counter(503, "unavailable");
    }

    void add(Problem problem) {
        counter(problem.document().status(), problem.document().code()).increment();
    }

    private Counter counter(int status, String code) {
        return metrics.counter("echoes.problems", "status", Integer.toString(status), "code", code);
    }
}
