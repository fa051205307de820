package echoes.gateway.accounts;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.RSASSASigner;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.RSAKey;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import com.sun.net.httpserver.HttpServer;
import echoes.contracts.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** An OIDC provider on loopback. Its token endpoint gives whatever ID token the test has made ready. */
final class MockProvider implements AutoCloseable {
    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final RSAKey key = new RSAKeyGenerator(2048).generate();
    private volatile String idToken = "";

    MockProvider() throws IOException, JOSEException {
        answer(
                "/.well-known/openid-configuration",
                () -> Map.of(
                        "issuer", issuer(),
                        "authorization_endpoint", issuer() + "/authorize",
                        "token_endpoint", issuer() + "/token",
                        "jwks_uri", issuer() + "/keys",
                        "response_types_supported", List.of("code"),
                        "subject_types_supported", List.of("public"),
                        "id_token_signing_alg_values_supported", List.of("RS256")));
        answer("/keys", () -> new JWKSet(key).toJSONObject());
        answer("/token", () -> Map.of("access_token", "unused", "token_type", "Bearer", "id_token", idToken));
        server.start();
    }

    String issuer() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    void vouchFor(String subject, String nonce, boolean forged) throws JOSEException {
        Instant now = Instant.now();
        SignedJWT token = new SignedJWT(
                new JWSHeader(JWSAlgorithm.RS256),
                new JWTClaimsSet.Builder()
                        .issuer(issuer())
                        .audience("echoes")
                        .subject(subject)
                        .claim("nonce", nonce)
                        .claim("iat", now.getEpochSecond())
                        .claim("exp", now.getEpochSecond() + 600)
                        .build());
        token.sign(new RSASSASigner(forged ? new RSAKeyGenerator(2048).generate() : key));
        idToken = token.serialize();
    }

    private void answer(String path, Supplier<Object> body) {
        server.createContext(path, exchange -> {
            try (exchange) {
                byte[] json = Json.write(body.get());
                exchange.getResponseHeaders().add("Content-Type", "application/json");
                exchange.sendResponseHeaders(200, json.length);
                exchange.getResponseBody().write(json);
            }
        });
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
