package echoes.gateway;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import echoes.gateway.accounts.AuthResource;
import echoes.gateway.accounts.PasswordResource;
import echoes.gateway.accounts.Tokens;
import echoes.gateway.forks.ForkResource;
import echoes.gateway.http.Problem;
import echoes.gateway.leaderboards.Ghosts;
import echoes.gateway.leaderboards.Leaderboards;
import echoes.gateway.leaderboards.SharedSeeds;
import echoes.gateway.playing.ActionResource;
import echoes.gateway.replays.ReplayResource;
import echoes.gateway.replays.SharingResource;
import echoes.gateway.runlist.RunList;
import echoes.gateway.runlist.RunsResource;
import echoes.view.api.KnownMap;
import echoes.view.api.LogPage;
import echoes.view.api.Options;
import echoes.view.api.Outcome;
import echoes.view.api.Route;
import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.Operation;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jspecify.annotations.Nullable;

/** Completes the OpenAPI document with what holds for every route and record. */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public final class ApiDocument implements OASFilter {
    private static final Set<String> OPEN_TO_ALL = Set.of(
            "guest", "session", "status", "options", "login", "recover", "leaveForProvider", "returnFromProvider");

    private static final List<Class<?>> BODIES = List.of(
            Outcome.class,
            KnownMap.class,
            Route.class,
            LogPage.class,
            Tokens.SignedIn.class,
            PasswordResource.Named.class,
            PasswordResource.Recovered.class,
            PasswordResource.NewCode.class,
            RunList.Lifetime.class,
            Leaderboards.Board.class,
            SharedSeeds.Almanac.class,
            Ghosts.Haunting.class,
            ReplayResource.RunDetail.class,
            SharingResource.Sharing.class,
            SharingResource.Visibility.class,
            ForkResource.ForkBody.class,
            AuthResource.Session.class,
            RunsResource.RunPage.class,
            Options.class,
            ActionResource.Pending.class,
            ActionResource.ActBody.class,
            ActionResource.ResumeBody.class,
            StatusResource.Status.class,
            Problem.ProblemDocument.class);

    @Override
    public void filterOpenAPI(OpenAPI api) {
        BODIES.forEach(body -> describeNulls(body, api.getComponents().getSchemas(), new HashSet<>()));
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
        if (!OPEN_TO_ALL.contains(operation.getOperationId())) {
            operation.addSecurityRequirement(
                    OASFactory.createSecurityRequirement().addScheme("token"));
        }
        return operation;
    }

    /** The scanner does not read JSpecify. A nullable component is either left out or sent as null, as its record says. */
    private static void describeNulls(Type type, Map<String, Schema> schemas, Set<Type> done) {
        if (type instanceof ParameterizedType list) {
            describeNulls(list.getActualTypeArguments()[0], schemas, done);
        }
        if (!(type instanceof Class<?> record) || !record.isRecord() || !done.add(type)) {
            return;
        }
        Schema schema = requireNonNull(schemas.get(record.getSimpleName()), record.getName());
        for (RecordComponent component : record.getRecordComponents()) {
            String name = SnakeCaseStrategy.INSTANCE.translate(component.getName());
            if (!component.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                schema.addRequired(name);
            } else if (!record.isAnnotationPresent(JsonInclude.class)) {
                schema.addRequired(name);
                schema.addProperty(
                        name,
                        OASFactory.createSchema()
                                .addAnyOf(schema.getProperties().get(name))
                                .addAnyOf(OASFactory.createSchema().addType(Schema.SchemaType.NULL)));
            }
            describeNulls(component.getGenericType(), schemas, done);
        }
    }
}
