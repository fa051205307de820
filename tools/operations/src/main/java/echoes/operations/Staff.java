package echoes.operations;

import echoes.eventsourcing.Secrets;
import echoes.eventsourcing.kafka.KafkaLog;
import echoes.eventsourcing.kafka.Revocations;
import echoes.tools.ToolFailure;
import java.util.List;
import java.util.UUID;
import org.apache.kafka.clients.producer.Producer;
import org.jspecify.annotations.Nullable;

/** Roles, and the API tokens that operators issue. A player is named by their name or their id. */
public record Staff(Installation installation) {
    public record Member(UUID playerId, @Nullable String name, String roles, String tokens) {}

    private static final String MEMBERS = """
            select id, (select name from gateway.profile where account = id),
                array_to_string(array(select role from gateway.role where account = id order by 1), ','),
                array_to_string(array(select label from gateway.sign_in where account = id order by created_at), ',')
            from gateway.account
            where id in (select account from gateway.role union select account from gateway.sign_in where label is not null)
            order by created_at""";

    public List<Member> members() {
        return installation.sql.list(
                row -> new Member(row.getObject(1, UUID.class), row.getString(2), row.getString(3), row.getString(4)),
                MEMBERS);
    }

    /** An id is tried first, so that nobody can take a name that stands for another's account. */
    public UUID find(String who) {
        return installation
                .sql
                .list(
                        row -> row.getObject(1, UUID.class),
                        "select id, 1 from gateway.account where id::text = ? union all select account, 2 from gateway.profile where name = normalize(?) order by 2",
                        who,
                        who.strip())
                .stream()
                .findFirst()
                .orElseThrow(() -> new ToolFailure("no player has the name or id '" + who + "'"));
    }

    public UUID create() {
        UUID id = UUID.randomUUID();
        installation.sql.update("insert into gateway.account (id, created_at) values (?, now())", id);
        return id;
    }

    public void grant(UUID player, String role) {
        installation.sql.update("insert into gateway.role values (?, ?) on conflict do nothing", player, role);
    }

    public void revoke(UUID player, String role) {
        installation.sql.update("delete from gateway.role where account = ? and role = ?", player, role);
    }

    public String issueToken(UUID player, String label) {
        if (!label.matches("[\\w.-]{1,40}")) {
            throw new ToolFailure("a label has 1 to 40 letters, digits, dots, dashes and underscores");
        }
        String token = Secrets.token();
        installation.sql.update(
                "insert into gateway.sign_in (token_hash, account, created_at, label) values (?, ?, now(), ?)",
                Secrets.hash(token),
                player,
                label);
        return token;
    }

    public void endTokens(UUID player, String label) {
        if (installation.sql.update("delete from gateway.sign_in where account = ? and label = ?", player, label)
                == 0) {
            throw new ToolFailure("that player has no token labelled '" + label + "'");
        }
        try (Producer<byte[], byte[]> producer = installation.kafka.producer()) {
            new KafkaLog(producer).send(List.of(Revocations.write(player)));
        }
    }
}
