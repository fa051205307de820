package echoes.analysis.schema;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.introspect.AnnotatedMember;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.ClassUtil;
import echoes.analysis.RecordFields;
import echoes.contracts.Json;
import java.lang.reflect.RecordComponent;
import java.time.Instant;
import java.time.LocalDate;
import java.util.UUID;

/** Describes a contract's JSON as a JSON Schema, draft 7, with nothing left to look up. */
public final class JsonSchemas {
    private JsonSchemas() {}

    public static ObjectNode of(Class<?> type) {
        return of(Json.MAPPER.constructType(type));
    }

    static ObjectNode typed(String type) {
        return Json.MAPPER.createObjectNode().put("type", type);
    }

    private static ObjectNode of(JavaType type) {
        Class<?> raw = type.isPrimitive() ? ClassUtil.wrapperType(type.getRawClass()) : type.getRawClass();
        if (raw == Integer.class || raw == Long.class) {
            return typed("integer").put("format", raw == Long.class ? "int64" : "int32");
        } else if (raw == Double.class) {
            return typed("number");
        } else if (raw == Boolean.class) {
            return typed("boolean");
        } else if (raw == String.class) {
            return typed("string");
        } else if (raw == UUID.class) {
            return typed("string").put("format", "uuid");
        } else if (raw == Instant.class || raw == LocalDate.class) {
            return typed("string").put("format", raw == Instant.class ? "date-time" : "date");
        } else if (raw.isEnum()) {
            return typed("string").set("enum", Json.MAPPER.valueToTree(raw.getEnumConstants()));
        } else if (type.isCollectionLikeType()) {
            return typed("array").set("items", of(type.getContentType()));
        } else if (type.isMapLikeType()) {
            ObjectNode map = typed("object").set("additionalProperties", of(type.getContentType()));
            return type.getKeyType().isEnumType() ? map.set("propertyNames", of(type.getKeyType())) : map;
        }
        AnnotatedMember standIn =
                Json.MAPPER.getSerializationConfig().introspect(type).findJsonValueAccessor();
        if (standIn != null) {
            return of(standIn.getType());
        } else if (raw.isRecord()) {
            JsonFormat format = raw.getAnnotation(JsonFormat.class);
            return format != null && format.shape() == JsonFormat.Shape.ARRAY ? tuple(raw) : object(raw);
        }
        throw new IllegalStateException("There is no rule for the JSON Schema of " + type);
    }

    private static ObjectNode tuple(Class<?> record) {
        ObjectNode schema = typed("array");
        ArrayNode items = schema.putArray("items");
        for (RecordComponent field : record.getRecordComponents()) {
            items.add(of(field).put("title", field.getName()));
        }
        return schema.put("minItems", items.size()).put("maxItems", items.size());
    }

    /** Other properties are allowed, since a later version may add some. */
    private static ObjectNode object(Class<?> record) {
        ObjectNode schema = typed("object");
        ObjectNode properties = schema.putObject("properties");
        ArrayNode required = schema.putArray("required");
        for (RecordComponent field : record.getRecordComponents()) {
            String name = RecordFields.snakeCase(field.getName());
            properties.set(name, of(field));
            if (!RecordFields.isOptional(field)) {
                required.add(name);
            }
        }
        return schema;
    }

    private static ObjectNode of(RecordComponent field) {
        return of(Json.MAPPER.constructType(field.getGenericType()));
    }
}
