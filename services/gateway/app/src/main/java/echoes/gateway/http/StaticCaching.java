package echoes.gateway.http;

import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** Lets browsers keep the files whose names hold a hash of their content. */
@Singleton
final class StaticCaching {
    /** Quarkus's header settings would also cache the 404 that an old replica gives for a new file during an upgrade. */
    void install(@Observes Router router) {
        router.route("/assets/*").order(Integer.MIN_VALUE + 1).handler(context -> {
            HttpServerResponse response = context.response();
            context.addHeadersEndHandler(_ -> response.putHeader(
                    HttpHeaders.CACHE_CONTROL,
                    response.getStatusCode() < 400 ? "public, max-age=31536000, immutable" : "no-store"));
            context.next();
        });
    }
}
