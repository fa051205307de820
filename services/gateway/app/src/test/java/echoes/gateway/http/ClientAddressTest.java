package echoes.gateway.http;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ClientAddressTest {
    @Test
    void oneIpv6NetworkIsOneAddress() {
        assertThat(ClientAddress.of("2001:db8:0:1::1"))
                .isEqualTo(ClientAddress.of("[2001:db8:0:1:ffff:2:3:4]"))
                .isNotEqualTo(ClientAddress.of("2001:db8:0:2::1"));
    }

    @Test
    void ipv4AddressesStayApartInEitherSpelling() {
        assertThat(ClientAddress.of("192.0.2.1")).isNotEqualTo(ClientAddress.of("192.0.2.2"));
        assertThat(ClientAddress.of("::ffff:192.0.2.1")).isNotEqualTo(ClientAddress.of("::ffff:192.0.2.2"));
    }
}
