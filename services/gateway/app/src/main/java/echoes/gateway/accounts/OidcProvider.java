package echoes.gateway.accounts;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jwt.JWT;
import com.nimbusds.oauth2.sdk.AuthorizationCode;
import com.nimbusds.oauth2.sdk.AuthorizationCodeGrant;
import com.nimbusds.oauth2.sdk.ErrorObject;
import com.nimbusds.oauth2.sdk.GeneralException;
import com.nimbusds.oauth2.sdk.ResponseType;
import com.nimbusds.oauth2.sdk.Scope;
import com.nimbusds.oauth2.sdk.TokenErrorResponse;
import com.nimbusds.oauth2.sdk.TokenRequest;
import com.nimbusds.oauth2.sdk.TokenResponse;
import com.nimbusds.oauth2.sdk.auth.ClientSecretBasic;
import com.nimbusds.oauth2.sdk.auth.Secret;
import com.nimbusds.oauth2.sdk.http.HTTPRequest;
import com.nimbusds.oauth2.sdk.id.ClientID;
import com.nimbusds.oauth2.sdk.id.Issuer;
import com.nimbusds.oauth2.sdk.id.State;
import com.nimbusds.oauth2.sdk.pkce.CodeChallengeMethod;
import com.nimbusds.oauth2.sdk.pkce.CodeVerifier;
import com.nimbusds.openid.connect.sdk.AuthenticationRequest;
import com.nimbusds.openid.connect.sdk.Nonce;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponse;
import com.nimbusds.openid.connect.sdk.OIDCTokenResponseParser;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import com.nimbusds.openid.connect.sdk.validators.IDTokenValidator;
import echoes.admin.Secrets;
import echoes.settings.Settings;
import java.io.IOException;
import java.net.URI;

/**
 * Runs OIDC's authorization code flow with PKCE. A random secret in the browser's cookie is the PKCE verifier, and the
 * state and the nonce are hashes of it, so the gateway stores nothing between the two requests.
 */
record OidcProvider(Settings.Oidc settings, URI callback) {
    /** A sign-in that did not succeed. The reason is one of a few, for a metric, and the message is for the log. */
    static final class Failure extends RuntimeException {
        final String reason;

        Failure(String reason, String message) {
            super(message, null, false, false);
            this.reason = reason;
        }
    }

    private static final int TIMEOUT_MILLIS = 5000;

    static String stateOf(String secret) {
        return Secrets.hash("state " + secret);
    }

    URI authorizationUri(String secret) {
        return new AuthenticationRequest.Builder(ResponseType.CODE, new Scope("openid"), client(), callback)
                .endpointURI(metadata().getAuthorizationEndpointURI())
                .state(new State(stateOf(secret)))
                .nonce(nonceOf(secret))
                .codeChallenge(new CodeVerifier(secret), CodeChallengeMethod.S256)
                .build()
                .toURI();
    }

    /** Exchanges the code for an ID token, validates that, and returns its issuer and subject. */
    String subject(String code, String secret) {
        OIDCProviderMetadata metadata = metadata();
        try {
            HTTPRequest exchange = new TokenRequest.Builder(
                            metadata.getTokenEndpointURI(),
                            new ClientSecretBasic(client(), new Secret(settings.clientSecret())),
                            new AuthorizationCodeGrant(new AuthorizationCode(code), callback, new CodeVerifier(secret)))
                    .build()
                    .toHTTPRequest();
            exchange.setConnectTimeout(TIMEOUT_MILLIS);
            exchange.setReadTimeout(TIMEOUT_MILLIS);
            TokenResponse answer = OIDCTokenResponseParser.parse(exchange.send());
            if (answer instanceof TokenErrorResponse refusal) {
                ErrorObject error = refusal.getErrorObject();
                throw new Failure(
                        "code_refused",
                        "HTTP %d, %s: %s"
                                .formatted(error.getHTTPStatusCode(), error.getCode(), error.getDescription()));
            }
            JWT token = ((OIDCTokenResponse) answer).getOIDCTokens().getIDToken();
            if (token == null) {
                throw new Failure("bad_id_token", "The provider sent none");
            }
            IDTokenValidator validator = new IDTokenValidator(
                    metadata.getIssuer(),
                    client(),
                    JWSAlgorithm.RS256,
                    metadata.getJWKSetURI().toURL());
            return settings.issuer() + " "
                    + validator.validate(token, nonceOf(secret)).getSubject();
        } catch (BadJOSEException refused) {
            throw new Failure("bad_id_token", String.valueOf(refused.getMessage()));
        } catch (IOException | GeneralException | JOSEException failure) {
            throw new Failure("no_answer", failure.toString());
        }
    }

    private OIDCProviderMetadata metadata() {
        try {
            return OIDCProviderMetadata.resolve(new Issuer(settings.issuer()), TIMEOUT_MILLIS, TIMEOUT_MILLIS);
        } catch (IOException | GeneralException failure) {
            throw new Failure("no_answer", failure.toString());
        }
    }

    private ClientID client() {
        return new ClientID(settings.clientId());
    }

    private static Nonce nonceOf(String secret) {
        return new Nonce(Secrets.hash("nonce " + secret));
    }
}
