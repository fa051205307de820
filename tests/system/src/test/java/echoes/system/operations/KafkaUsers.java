package echoes.system.operations;

import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;

/** Does with an overlay's KafkaUser resources what Strimzi's operator would. */
record KafkaUsers(Overlay overlay) {
    private static final String PASSWORD = "loopback";

    Map<String, String> secrets() {
        return names().collect(toMap(
                name -> name + "/sasl.jaas.config",
                name -> "org.apache.kafka.common.security.scram.ScramLoginModule required username=\"" + name
                        + "\" password=\"" + PASSWORD + "\";"));
    }

    void create(Admin admin) throws ExecutionException, InterruptedException {
        admin.createAcls(names().flatMap(this::aclsOf).toList()).all().get();
        for (String name : names().toList()) {
            admin.alterUserScramCredentials(List.of(new UserScramCredentialUpsertion(
                            name, new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096), PASSWORD)))
                    .all()
                    .get();
        }
    }

    void revoke(Admin admin, String name) throws ExecutionException, InterruptedException {
        admin.deleteAcls(aclsOf(name).map(AclBinding::toFilter).toList()).all().get();
    }

    private Stream<String> names() {
        return overlay.all("KafkaUser").stream()
                .map(user -> user.at("/metadata/name").asText());
    }

    private Stream<AclBinding> aclsOf(String name) {
        return overlay.one("KafkaUser", name)
                .at("/spec/authorization/acls")
                .valueStream()
                .flatMap(rule -> {
                    ResourcePattern resource = new ResourcePattern(
                            ResourceType.fromString(rule.at("/resource/type").asText()),
                            rule.at("/resource/name").asText("kafka-cluster"),
                            rule.at("/resource/patternType").asText().equals("prefix")
                                    ? PatternType.PREFIXED
                                    : PatternType.LITERAL);
                    return rule.get("operations")
                            .valueStream()
                            .map(operation -> new AclBinding(
                                    resource,
                                    new AccessControlEntry(
                                            "User:" + name,
                                            "*",
                                            AclOperation.fromString(operation.asText()),
                                            AclPermissionType.ALLOW)));
                });
    }
}
