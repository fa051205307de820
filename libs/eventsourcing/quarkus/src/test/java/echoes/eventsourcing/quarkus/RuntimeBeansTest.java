package echoes.eventsourcing.quarkus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import echoes.eventsourcing.RunId;
import echoes.eventsourcing.Unavailable;
import io.opentelemetry.api.trace.Span;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.RestAssured;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.sql.PreparedStatement;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RuntimeBeansTest {
    @Singleton
    static class FailingJob {
        @SkipOnOutage
        void run(RuntimeException failure) {
            throw failure;
        }
    }

    @Inject
    FailingJob job;

    @Inject
    Clock clock;

    @Inject
    Tracing tracing;

    @Inject
    MaintenanceMode maintenance;

    @Inject
    ServiceDatabase database;

    @Test
    void aJobSkipsAnOutageButReportsAnyOtherFailure() {
        job.run(new Unavailable("away", null));
        assertThatThrownBy(() -> job.run(new IllegalStateException("a bug"))).hasMessage("a bug");
    }

    @Test
    void theClockIsShiftedByItsOffsetAndTicksInMilliseconds() {
        Instant now = clock.instant();
        assertThat(Duration.between(Instant.now(), now)).isBetween(Duration.ofHours(47), Duration.ofHours(48));
        assertThat(now).isEqualTo(Instant.ofEpochMilli(now.toEpochMilli()));
    }

    @Test
    void withNoCollectorASpanHasIdsAndRecordsNothing() {
        RunId run = new RunId(UUID.randomUUID());
        Span span = tracing.begin("Wait", run, "");
        assertThat(span.isRecording()).isFalse();
        assertThat(span.getSpanContext().isValid()).isTrue();

        String callers = "00-" + "a".repeat(32) + "-" + "b".repeat(16) + "-01";
        assertThat(Tracing.traceparentOf(tracing.begin("Wait", run, callers))).isEqualTo(callers);
    }

    @Test
    void anOperatorsNoticeIsPickedUpAndDropped() {
        database.run("update maintenance set notice = 'Back soon'", PreparedStatement::execute);
        try {
            await().until(() -> "Back soon".equals(maintenance.notice()));
            assertThat(RestAssured.get("/q/health/ready").asString()).contains("in maintenance");
        } finally {
            database.run("update maintenance set notice = null", PreparedStatement::execute);
        }
        await().until(() -> maintenance.notice() == null);
    }
}
