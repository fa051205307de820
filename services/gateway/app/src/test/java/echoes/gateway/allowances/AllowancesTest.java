package echoes.gateway.allowances;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.contracts.PlayerId;
import echoes.gateway.http.Caller;
import echoes.settings.Settings;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class AllowancesTest {
    private final Map<String, Long> rows = new HashMap<>();
    private Instant now = Instant.parse("2027-01-05T22:30:00Z");
    private final Allowances gateway = replica();

    private Allowances replica() {
        UsageTable table = new UsageTable(null) {
            @Override
            long usedBy(String holder) {
                return rows.getOrDefault(holder, 0L);
            }

            @Override
            Map<String, Long> add(List<Usage> more) {
                more.forEach(usage -> rows.merge(usage.holder(), usage.used(), Long::sum));
                return rows;
            }
        };
        return new Allowances(
                Settings.from(Map.of("ECHOES_ACCOUNT_EVENTS_PER_DAY", "100", "ECHOES_ADDRESS_EVENTS_PER_DAY", "250")),
                table,
                ((InstantSource) () -> now).withZone(ZoneOffset.UTC));
    }

    private static Caller guest(int number, String address) {
        return new Caller(new PlayerId(new UUID(0, number)), address, "");
    }

    @Test
    void anAccountGetsItsAllowanceFromAnyAddressAndARefusalCostsNothing() {
        gateway.take(guest(1, "192.0.2.1"), 60);

        assertThatThrownBy(() -> gateway.take(guest(1, "192.0.2.2"), 41))
                .hasMessageStartingWith("You have")
                .hasMessageEndingWith("in 1 h 30 min.");
        gateway.take(guest(1, "192.0.2.2"), 40);
        assertThatThrownBy(() -> gateway.require(guest(1, "192.0.2.2"), 1)).hasMessageStartingWith("You have");
    }

    @Test
    void newGuestsDoNotGetAnAddressMore() {
        gateway.take(guest(1, "192.0.2.1"), 100);
        gateway.take(guest(2, "192.0.2.1"), 100);

        assertThatThrownBy(() -> gateway.take(guest(3, "192.0.2.1"), 100)).hasMessageContaining("your network");
        gateway.take(guest(3, "192.0.2.2"), 100);
    }

    @Test
    void replicasShareTheCountAndKeepNoAddress() {
        Allowances other = replica();
        Caller caller = guest(1, "192.0.2.1");
        gateway.take(caller, 50);
        other.take(caller, 50);

        gateway.save();
        gateway.save();
        other.save();

        assertThatThrownBy(() -> other.take(caller, 1)).hasMessageStartingWith("You have");
        assertThatThrownBy(() -> replica().take(caller, 1)).hasMessageStartingWith("You have");
        assertThat(rows.values()).containsExactly(100L, 100L);
        assertThat(rows.keySet()).noneMatch(key -> key.contains("192.0.2.1"));
    }

    @Test
    void itIsRenewedAtMidnight() {
        gateway.take(guest(1, "192.0.2.1"), 100);
        gateway.save();

        now = Instant.parse("2027-01-05T23:59:59Z");
        assertThatThrownBy(() -> gateway.take(guest(1, "192.0.2.1"), 1)).hasMessageStartingWith("You have");
        now = Instant.parse("2027-01-06T00:00:00Z");
        gateway.take(guest(1, "192.0.2.1"), 100);
    }
}
