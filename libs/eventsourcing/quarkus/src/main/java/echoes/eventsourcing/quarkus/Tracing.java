package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.RunId;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanBuilder;
import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.TraceFlags;
import io.opentelemetry.api.trace.TraceState;
import io.opentelemetry.api.trace.Tracer;
import io.opentelemetry.context.Context;
import io.opentelemetry.sdk.trace.IdGenerator;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * One trace for an action. The gateway's span is its root, and the command and all its events carry that span's context,
 * so each service's part hangs from it. It is on only if {@code OTEL_EXPORTER_OTLP_ENDPOINT} names a collector.
 */
@Singleton
public final class Tracing {
    private static final Pattern TRACEPARENT = Pattern.compile("00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})");

    private final Tracer tracer;
    private final boolean enabled;

    Tracing(Tracer tracer, @ConfigProperty(name = "quarkus.otel.sdk.disabled") boolean disabled) {
        this.tracer = tracer;
        this.enabled = !disabled;
    }

    /** Begins an action's span, under the caller's if there is one. With no collector it only carries ids for logs and events. */
    public Span begin(String name, RunId run, String callersTraceparent) {
        SpanContext caller = parse(callersTraceparent);
        if (enabled) {
            return span(name, run, caller).setSpanKind(SpanKind.SERVER).startSpan();
        }
        IdGenerator ids = IdGenerator.random();
        return Span.wrap(
                caller.isValid()
                        ? caller
                        : SpanContext.create(
                                ids.generateTraceId(),
                                ids.generateSpanId(),
                                TraceFlags.getDefault(),
                                TraceState.getDefault()));
    }

    public static String traceparentOf(Span span) {
        SpanContext ids = span.getSpanContext();
        return "00-" + ids.getTraceId() + "-" + ids.getSpanId() + "-"
                + ids.getTraceFlags().asHex();
    }

    /** Records a span that lasts as long as the batch, for each command and for each event that ends a decision. */
    void handled(List<Input> inputs, Instant start) {
        if (!enabled) {
            return;
        }
        for (Input input : inputs) {
            if (!(input instanceof EventEnvelope event) || event.next() != null) {
                span(nameOf(input), input.run(), parse(input.traceparent()))
                        .setSpanKind(SpanKind.CONSUMER)
                        .setAttribute("seq", input.seq())
                        .setAttribute("batch_size", inputs.size())
                        .setStartTimestamp(start)
                        .startSpan()
                        .end();
            }
        }
    }

    static String nameOf(Input input) {
        return input instanceof EventEnvelope event ? event.type() : "Command";
    }

    static SpanContext parse(String traceparent) {
        Matcher parts = TRACEPARENT.matcher(traceparent);
        return parts.matches()
                ? SpanContext.createFromRemoteParent(
                        parts.group(1), parts.group(2), TraceFlags.fromHex(parts.group(3), 0), TraceState.getDefault())
                : SpanContext.getInvalid();
    }

    private SpanBuilder span(String name, RunId run, SpanContext parent) {
        return tracer.spanBuilder(name)
                .setParent(Context.root().with(Span.wrap(parent)))
                .setAttribute("run_id", run.toString());
    }
}
