package echoes.gateway.accounts;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;
import static java.util.Objects.requireNonNull;

import echoes.admin.AccountAdmin;
import echoes.contracts.Json;
import echoes.contracts.PlayerId;
import echoes.eventsourcing.Rejected;
import echoes.eventsourcing.RunId;
import echoes.eventsourcing.quarkus.SkipOnOutage;
import echoes.gateway.database.Database;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Carries out what operators ask for through {@link AccountAdmin}. One replica takes each request. */
@Singleton
final class AdminRequestHandler {
    private record Member(UUID playerId, @Nullable String name, String roles, String tokens) {}

    private static final String MEMBERS = """
            select id from Account
            where id in (select account from Role) or id in (select account from Token where label is not null)
            order by createdAt""";
    private static final String WAITING = "from AdminRequest where not taken order by expiresAt limit 100";
    private static final String TAKE =
            "update AdminRequest set taken = true where id = ?1 and not taken and expiresAt >= instant";
    private static final String REPLY = "update AdminRequest set answer = ?2, refused = ?3 where id = ?1";

    private final Database database;
    private final Accounts accounts;
    private final Profiles profiles;
    private final Tokens tokens;

    AdminRequestHandler(Database database, Accounts accounts, Profiles profiles, Tokens tokens) {
        this.database = database;
        this.accounts = accounts;
        this.profiles = profiles;
        this.tokens = tokens;
    }

    @Scheduled(every = "1s", concurrentExecution = SKIP)
    @SkipOnOutage
    void poll() {
        // An interrupted command leaves its row behind, and that request must not take effect long afterwards.
        database.update("delete AdminRequest where expiresAt < instant");
        for (AdminRequest request : database.list(AdminRequest.class, WAITING)) {
            if (database.update(TAKE, request.id) > 0) {
                try {
                    database.update(REPLY, request.id, carryOut(request), false);
                } catch (AccountAdmin.Failure | Rejected refusal) {
                    database.update(REPLY, request.id, String.valueOf(refusal.getMessage()), true);
                }
            }
        }
    }

    private String carryOut(AdminRequest request) {
        return switch (request.operation) {
            case LIST ->
                Json.MAPPER
                        .valueToTree(database.list(UUID.class, MEMBERS).stream()
                                .map(this::member)
                                .toList())
                        .toString();
            case GRANT -> answer(find(request), player -> accounts.grant(player, requireNonNull(request.role)));
            case REVOKE -> answer(find(request), player -> accounts.revoke(player, requireNonNull(request.role)));
            case ISSUE_TOKEN -> {
                require(
                        request.label.matches("[\\w.-]{1,40}"),
                        "a label has 1 to 40 letters, digits, dots, dashes and underscores");
                yield answer(request.who == null ? accounts.create() : find(request), player -> {
                    // The role comes first, so that no token is left behind if the role is refused.
                    Optional.ofNullable(request.role).ifPresent(role -> accounts.grant(player, role));
                    tokens.store(player, request.tokenHash, request.label);
                });
            }
            case END_TOKENS ->
                answer(
                        find(request),
                        player -> require(
                                tokens.endLabelled(player, request.label),
                                "that player has no token labelled '" + request.label + "'"));
        };
    }

    /** Makes the change, and returns the player's id as the answer to the request. */
    private static String answer(PlayerId player, Consumer<PlayerId> change) {
        change.accept(player);
        return player.toString();
    }

    /** Tries {@code who} as an id first, so that nobody can pass for another player by taking their id as a name. */
    private PlayerId find(AdminRequest request) {
        String who = requireNonNull(request.who);
        return Optional.of(who)
                .filter(RunId.UUID_TEXT.asMatchPredicate())
                .map(UUID::fromString)
                .filter(id -> database.find(Account.class, id).isPresent())
                .or(() -> database.first(
                        UUID.class,
                        "select account from Profile where name = ?1",
                        Normalizer.normalize(who.strip(), Normalizer.Form.NFC)))
                .map(PlayerId::new)
                .orElseThrow(() -> new AccountAdmin.Failure("no player has the name or id '" + who + "'"));
    }

    private Member member(UUID id) {
        PlayerId player = new PlayerId(id);
        List<String> labels = database.list(
                String.class,
                "select label from Token where account = ?1 and label is not null order by createdAt",
                id);
        return new Member(
                id,
                profiles.nameOf(player).orElse(null),
                String.join(",", accounts.rolesOf(player)),
                String.join(",", labels));
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new AccountAdmin.Failure(otherwise);
        }
    }
}
