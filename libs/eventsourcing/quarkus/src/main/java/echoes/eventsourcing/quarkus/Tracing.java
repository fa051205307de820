package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.Input;
import echoes.eventsourcing.RunId;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanContext;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.TraceFlags;
import io.opentelemetry.api.trace.TraceState;
import io.opentelemetry.context.Context;
import io.opentelemetry.sdk.OpenTelemetrySdk;
import io.opentelemetry.sdk.autoconfigure.AutoConfiguredOpenTelemetrySdk;
import io.quarkus.runtime.ShutdownEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/**
 * One trace for an action. The gateway's span is its root, and the command and all its events carry that span's context,
 * so each service's part hangs from it. It is on only if {@code OTEL_EXPORTER_OTLP_ENDPOINT} names a collector.
 */
@Singleton
public final class Tracing {
    private static final Pattern TRACEPARENT = Pattern.compile("00-([0-9a-f]{32})-([0-9a-f]{16})-([0-9a-f]{2})");

    private final @Nullable OpenTelemetrySdk sdk;

    Tracing(@ConfigProperty(name = "quarkus.application.name") String service) {
        this.sdk =
                System.getenv().getOrDefault("OTEL_EXPORTER_OTLP_ENDPOINT", "").isBlank()
                        ? null
                        : AutoConfiguredOpenTelemetrySdk.builder()
                                .addPropertiesSupplier(() -> Map.of(
                                        "otel.service.name", service,
                                        "otel.exporter.otlp.protocol", "http/protobuf",
                                        "otel.metrics.exporter", "none",
                                        "otel.logs.exporter", "none"))
                                .disableShutdownHook()
                                .build()
                                .getOpenTelemetrySdk();
    }

    /** An action's span, under the caller's if it sent one. With no collector it only has ids, for logs and events. */
    public Span begin(String name, RunId run, String callersTraceparent) {
        SpanContext caller = parse(callersTraceparent);
        if (sdk != null) {
            return span(sdk, name, run, caller).setSpanKind(SpanKind.SERVER).startSpan();
        }
        return Span.wrap(
                caller.isValid()
                        ? caller
                        : SpanContext.create(
                                randomHex() + randomHex(),
                                randomHex(),
                                TraceFlags.getDefault(),
                                TraceState.getDefault()));
    }

    public static String traceparentOf(Span span) {
        SpanContext ids = span.getSpanContext();
        return "00-" + ids.getTraceId() + "-" + ids.getSpanId() + "-"
                + ids.getTraceFlags().asHex();
    }

    /** A span, as long as its batch, for each command and for each event that ends a decision. */
    void handled(List<Input> inputs, Instant start) {
        if (sdk == null) {
            return;
        }
        for (Input input : inputs) {
            if (!(input instanceof EventEnvelope event) || event.next() != null) {
                span(sdk, nameOf(input), input.run(), parse(input.traceparent()))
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

    void flush(@Observes ShutdownEvent event) {
        if (sdk != null) {
            sdk.shutdown().join(2, TimeUnit.SECONDS);
        }
    }

    private static io.opentelemetry.api.trace.SpanBuilder span(
            OpenTelemetrySdk sdk, String name, RunId run, SpanContext parent) {
        return sdk.getTracer("echoes")
                .spanBuilder(name)
                .setParent(Context.root().with(Span.wrap(parent)))
                .setAttribute("run_id", run.toString());
    }

    private static String randomHex() {
        return HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong());
    }
}
