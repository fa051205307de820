package echoes.gateway.http;

import io.netty.util.NetUtil;
import io.vertx.core.http.HttpServerRequest;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.util.HexFormat;

/** The client's address, for rate limits. Quarkus takes it from a forwarding header only if the proxy is trusted. */
public final class ClientAddress {
    private ClientAddress() {}

    public static String of(HttpServerRequest request) {
        return of(request.remoteAddress().host());
    }

    /** An IPv6 address counts by its /64, since one subscriber can use any address in it. */
    static String of(String host) {
        InetAddress address = NetUtil.createInetAddressFromIpAddressString(host);
        return address instanceof Inet6Address ? HexFormat.of().formatHex(address.getAddress(), 0, 8) : host;
    }
}
