package echoes.eventsourcing.quarkus;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.eventsourcing.Rejected;
import echoes.eventsourcing.Unavailable;
import java.sql.SQLException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SqlFailuresTest {
    @ParameterizedTest
    @CsvSource({
        "23514, check violation",
        "22003, number out of range",
        "P0001, a trigger's exception",
        "54000, index row too large",
        "XX001, corrupt data"
    })
    void anErrorOfTheDataIsARejection(String state, String meaning) {
        assertThat(SqlFailures.translate(state, new SQLException(meaning)))
                .isInstanceOf(Rejected.class)
                .hasMessageEndingWith(meaning);
    }

    @ParameterizedTest
    @CsvSource({
        ", the pool timed out",
        "08006, connection failure",
        "25006, a standby is read-only",
        "40P01, deadlock",
        "42501, no privilege",
        "53100, disk full",
        "55P03, lock timeout",
        "57P01, shutting down"
    })
    void anyOtherIsAnOutage(String state, String meaning) {
        assertThat(SqlFailures.translate(state, new SQLException(meaning))).isInstanceOf(Unavailable.class);
    }
}
