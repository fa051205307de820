package echoes.gateway.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.eventsourcing.Unavailable;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;

class BulkheadTest {
    private final Bulkhead bulkhead = new Bulkhead(2, Duration.ofMillis(10));
    private final AtomicInteger statements = new AtomicInteger();

    private int atOnce(int callers) {
        return bulkhead.run(() -> callers == 1 ? statements.incrementAndGet() : atOnce(callers - 1));
    }

    @Test
    void aStatementThatFindsNoPlaceIsNeverRunAndFailuresGiveTheirPlacesBack() {
        assertThatThrownBy(() -> atOnce(3)).isInstanceOf(Unavailable.class);
        assertThat(statements).hasValue(0);

        assertThat(atOnce(2)).isEqualTo(1);
    }
}
