package echoes.eventsourcing.quarkus;

import echoes.eventsourcing.Unavailable;
import jakarta.annotation.Priority;
import jakarta.interceptor.AroundInvoke;
import jakarta.interceptor.Interceptor;
import jakarta.interceptor.InterceptorBinding;
import jakarta.interceptor.InvocationContext;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/**
 * Ends a scheduled job quietly when Kafka or PostgreSQL is unavailable, since its next run tries again. The scheduler
 * would otherwise log an error for every run during the outage.
 */
@InterceptorBinding
@Retention(RetentionPolicy.RUNTIME)
public @interface SkipOnOutage {
    @SkipOnOutage
    @Interceptor
    @Priority(Interceptor.Priority.APPLICATION)
    class OutageInterceptor {
        private static final Logger LOG = Logger.getLogger(SkipOnOutage.class);

        @AroundInvoke
        @Nullable
        Object run(InvocationContext job) throws Exception {
            try {
                return job.proceed();
            } catch (Unavailable outage) {
                LOG.debugf("Skipped %s: %s", job.getMethod(), outage.getMessage());
                return null;
            }
        }
    }
}
