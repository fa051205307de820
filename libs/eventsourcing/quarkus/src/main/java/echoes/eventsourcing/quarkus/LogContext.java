package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.Input;
import io.opentelemetry.api.trace.SpanContext;
import java.util.Map;
import org.jboss.logging.MDC;

/** Gives log lines the run, seq and trace that they are about. */
public final class LogContext {
    private LogContext() {}

    public static void about(Input input, Runnable logging) {
        SpanContext trace = Tracing.parse(input.traceparent());
        Map<String, String> fields = Map.of(
                "run_id", input.run().toString(), "seq", Integer.toString(input.seq()), "trace_id", trace.getTraceId());
        fields.forEach(MDC::put);
        try {
            logging.run();
        } finally {
            fields.keySet().forEach(MDC::remove);
        }
    }
}
