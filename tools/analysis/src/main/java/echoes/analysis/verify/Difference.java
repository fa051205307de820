package echoes.analysis.verify;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.analysis.stream.EventDataCheck;
import echoes.eventsourcing.EventEnvelope;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The first field in which two events differ, with its value in each. */
public record Difference(String field, String one, String other) {
    private static final List<Map.Entry<String, Function<EventEnvelope, @Nullable Object>>> ATTRIBUTES = List.of(
            Map.entry("type", EventEnvelope::type),
            Map.entry("source", EventEnvelope::source),
            Map.entry("time", EventEnvelope::time),
            Map.entry("schemaversion", EventEnvelope::schemaVersion),
            Map.entry("cause", EventEnvelope::cause),
            Map.entry(
                    "next", event -> event.next() == null ? null : event.next().holder()),
            Map.entry("command", EventEnvelope::command),
            Map.entry("foldedby", event -> new TreeSet<>(event.foldedBy())),
            Map.entry("previous", EventEnvelope::previous),
            Map.entry("traceparent", EventEnvelope::traceparent));

    public static Optional<Difference> between(EventEnvelope one, EventEnvelope other) {
        return butForRulesVersion(one, other)
                .or(() -> one.rulesVersion() == other.rulesVersion()
                        ? Optional.empty()
                        : Optional.of(
                                new Difference("rulesversion", show(one.rulesVersion()), show(other.rulesVersion()))));
    }

    /** What happened comes before how it was recorded, since it says more. */
    static Optional<Difference> butForRulesVersion(EventEnvelope one, EventEnvelope other) {
        if (one.type().equals(other.type()) && !Arrays.equals(one.body(), other.body())) {
            Optional<Difference> inData = inData(one, other);
            if (inData.isPresent()) {
                return inData;
            }
        }
        for (Map.Entry<String, Function<EventEnvelope, @Nullable Object>> attribute : ATTRIBUTES) {
            Object here = attribute.getValue().apply(one);
            Object there = attribute.getValue().apply(other);
            if (!Objects.equals(here, there)) {
                return Optional.of(new Difference(attribute.getKey(), show(here), show(there)));
            }
        }
        return Optional.empty();
    }

    private static Optional<Difference> inData(EventEnvelope one, EventEnvelope other) {
        try {
            return between("data", EventDataCheck.tree(one.body()), EventDataCheck.tree(other.body()));
        } catch (UncheckedIOException notJson) {
            return Optional.of(
                    new Difference("data", show(new String(one.body(), UTF_8)), show(new String(other.body(), UTF_8))));
        }
    }

    public static Optional<Difference> between(String path, JsonNode one, JsonNode other) {
        if (EventDataCheck.same(one, other)) {
            return Optional.empty();
        }
        if (one.isObject() && other.isObject()) {
            return Stream.concat(one.propertyStream(), other.propertyStream())
                    .map(Map.Entry::getKey)
                    .flatMap(key -> between(path + "." + key, one.path(key), other.path(key)).stream())
                    .findFirst();
        }
        if (one.isArray() && other.isArray()) {
            return IntStream.range(0, Math.max(one.size(), other.size()))
                    .boxed()
                    .flatMap(index -> between(path + "." + index, one.path(index), other.path(index)).stream())
                    .findFirst();
        }
        return Optional.of(new Difference(path, show(one), show(other)));
    }

    private static String show(@Nullable Object value) {
        if (value == null || (value instanceof JsonNode node && node.isMissingNode())) {
            return "absent";
        }
        return value instanceof Integer ? value.toString() : EventDataCheck.quoted(value);
    }

    public String inWords(String there) {
        return field + " is " + one + ", but " + there + " " + other;
    }
}
