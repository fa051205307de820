package echoes.gateway.http;

import echoes.contracts.Json;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Runs before every route, since Quarkus would answer a large body with an empty 413. */
@Singleton
final class FrontDoor {
    void install(@Observes Router router) {
        router.route().order(Integer.MIN_VALUE).handler(FrontDoor::refuseLargeBodies);
    }

    private static void refuseLargeBodies(RoutingContext context) {
        String length = context.request().getHeader("Content-Length");
        if (length == null || Long.parseLong(length) <= Body.MAX_BYTES) {
            context.next();
            return;
        }
        Problem problem = Body.tooLarge();
        HttpServerResponse response =
                context.response().setStatusCode(problem.document().status());
        problem.headers().forEach(response::putHeader);
        // What the client is still sending is dropped unread. Closing at once could cost it this answer.
        context.request().resume();
        response.end(Buffer.buffer(Json.write(problem.document())));
    }
}
