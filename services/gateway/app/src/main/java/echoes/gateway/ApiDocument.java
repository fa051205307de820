package echoes.gateway;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import echoes.eventsourcing.RunId;
import echoes.gateway.http.Problem;
import echoes.gateway.playing.ActionResource;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.Path;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jboss.jandex.AnnotationInstance;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.IndexView;
import org.jboss.jandex.JandexReflection;
import org.jboss.jandex.MethodInfo;
import org.jspecify.annotations.Nullable;

/** Completes the OpenAPI document with what holds for every route and record. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class ApiDocument implements OASFilter {
    private final IndexView classes;

    public ApiDocument(IndexView classes) {
        this.classes = classes;
    }

    @Override
    public void filterOpenAPI(OpenAPI api) {
        Map<String, Schema> schemas = api.getComponents().getSchemas();
        Set<Type> done = new HashSet<>();
        for (AnnotationInstance path : classes.getAnnotations(Path.class)) {
            if (path.target() instanceof ClassInfo resource
                    && resource.name().toString().startsWith("echoes.")) {
                for (Method route : JandexReflection.loadClass(resource).getMethods()) {
                    describeNulls(route.getGenericReturnType(), false, schemas, done);
                    Stream.of(route.getParameterTypes()).forEach(body -> describeNulls(body, true, schemas, done));
                }
            }
        }
        // No route's signature has these two types. Only annotations refer to them.
        describeNulls(ActionResource.Pending.class, false, schemas, done);
        describeNulls(Problem.ProblemDocument.class, false, schemas, done);
    }

    @Override
    public Operation filterOperation(Operation operation) {
        Schema problem = OASFactory.createSchema().ref("ProblemDocument");
        operation
                .getResponses()
                .addAPIResponse(
                        "default",
                        OASFactory.createAPIResponse()
                                .description("A problem, with a stable code")
                                .content(OASFactory.createContent()
                                        .addMediaType(
                                                Problem.MEDIA_TYPE,
                                                OASFactory.createMediaType().schema(problem))));
        // Quarkus overlooks a @PermitAll method in an @Authenticated class.
        if (classes.getAnnotations(PermitAll.class).stream()
                .anyMatch(open -> open.target() instanceof MethodInfo route
                        && route.name().equals(operation.getOperationId()))) {
            operation.setSecurity(null);
        }
        // Quarkus adds these two responses with no schema, and they would hide the default response.
        operation.getResponses().removeAPIResponse("401");
        operation.getResponses().removeAPIResponse("403");
        return operation;
    }

    /**
     * Marks required and nullable properties, since the OpenAPI scanner does not read JSpecify. A nullable component is
     * optional in a request. In a response it is sent as null, unless its record has {@link JsonInclude}.
     */
    private static void describeNulls(Type type, boolean request, Map<String, Schema> schemas, Set<Type> done) {
        if (type instanceof ParameterizedType list) {
            describeNulls(list.getActualTypeArguments()[0], request, schemas, done);
        }
        if (!(type instanceof Class<?> record)
                || !record.isRecord()
                || record == RunId.class
                || !schemas.containsKey(record.getSimpleName())
                || !done.add(type)) {
            return;
        }
        Schema schema = requireNonNull(schemas.get(record.getSimpleName()));
        for (RecordComponent component : record.getRecordComponents()) {
            String name = SnakeCaseStrategy.INSTANCE.translate(component.getName());
            if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                schema.addRequired(name);
            } else if (!request && !record.isAnnotationPresent(JsonInclude.class)) {
                schema.addRequired(name);
                schema.addProperty(
                        name,
                        OASFactory.createSchema()
                                .addAnyOf(schema.getProperties().get(name))
                                .addAnyOf(OASFactory.createSchema().addType(Schema.SchemaType.NULL)));
            }
            describeNulls(component.getGenericType(), request, schemas, done);
        }
    }
}
