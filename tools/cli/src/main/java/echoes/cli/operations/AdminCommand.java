package echoes.cli.operations;

import echoes.admin.AccountAdmin;
import echoes.cli.support.ConnectionOptions;
import echoes.eventsourcing.postgres.SqlSession;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "admin", description = "Grants roles, and issues API tokens. WHO is a player's name or id.")
final class AdminCommand {
    private interface Request {
        void send(AccountAdmin admin) throws InterruptedException;
    }

    enum Role {
        ANALYST,
        OPERATOR;

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Command(name = "list", description = "Prints who has a role or an issued token, as one JSON array.")
    int list(@Mixin ConnectionOptions target) throws IOException, InterruptedException {
        return run(target, admin -> System.out.println(admin.list()));
    }

    @Command(name = "grant", description = "Gives a role: analyst or operator.")
    int grant(
            @Parameters(paramLabel = "ROLE") Role role,
            @Parameters(paramLabel = "WHO") String who,
            @Mixin ConnectionOptions target)
            throws IOException, InterruptedException {
        return run(target, admin -> admin.grant(who, role.id()));
    }

    @Command(name = "revoke", description = "Takes a role away, at once.")
    int revoke(
            @Parameters(paramLabel = "ROLE") Role role,
            @Parameters(paramLabel = "WHO") String who,
            @Mixin ConnectionOptions target)
            throws IOException, InterruptedException {
        return run(target, admin -> admin.revoke(who, role.id()));
    }

    @Command(name = "token", description = "Prints a new API token, this once. With no WHO, it is for a new account.")
    int token(
            @Parameters(paramLabel = "WHO", arity = "0..1") @Nullable String who,
            @Option(names = "--role", paramLabel = "ROLE", description = "Also gives the account this role.") @Nullable
                    Role role,
            @Option(names = "--label", defaultValue = "api", description = "To end it by (default: api).") String label,
            @Mixin ConnectionOptions target)
            throws IOException, InterruptedException {
        return run(target, admin -> {
            AccountAdmin.IssuedToken issued = admin.issueToken(who, role == null ? null : role.id(), label);
            System.err.println("A token for " + issued.playerId());
            System.out.println(issued.token());
        });
    }

    @Command(name = "end-token", description = "Ends a player's issued tokens that have this label.")
    int endToken(
            @Parameters(paramLabel = "WHO") String who,
            @Parameters(paramLabel = "LABEL") String label,
            @Mixin ConnectionOptions target)
            throws IOException, InterruptedException {
        return run(target, admin -> admin.endTokens(who, label));
    }

    private static int run(ConnectionOptions target, Request request) throws IOException, InterruptedException {
        try (SqlSession sql = target.wholeStack().connect()) {
            request.send(new AccountAdmin(sql));
            return 0;
        } catch (AccountAdmin.Failure failure) {
            throw new ToolFailure(String.valueOf(failure.getMessage()), failure);
        }
    }
}
