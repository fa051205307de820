package echoes.cli.operations;

import echoes.contracts.Json;
import echoes.operations.Staff;
import java.io.IOException;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "admin", description = "Grants roles, and issues API tokens. WHO is a player's name or id.")
final class AdminCommand {
    enum Role {
        ANALYST,
        OPERATOR;

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @Command(name = "list", description = "Prints who has a role or an issued token, as one JSON array.")
    int list(@Mixin InstallationOptions target) throws IOException, InterruptedException {
        return target.run(site -> System.out.println(Json.MAPPER.writeValueAsString(new Staff(site).members())));
    }

    @Command(name = "grant", description = "Gives a role: analyst or operator.")
    int grant(
            @Parameters(paramLabel = "ROLE") Role role,
            @Parameters(paramLabel = "WHO") String who,
            @Mixin InstallationOptions target)
            throws IOException, InterruptedException {
        return target.run(site -> {
            Staff staff = new Staff(site);
            staff.grant(staff.find(who), role.id());
        });
    }

    @Command(name = "revoke", description = "Takes a role away, at once.")
    int revoke(
            @Parameters(paramLabel = "ROLE") Role role,
            @Parameters(paramLabel = "WHO") String who,
            @Mixin InstallationOptions target)
            throws IOException, InterruptedException {
        return target.run(site -> {
            Staff staff = new Staff(site);
            staff.revoke(staff.find(who), role.id());
        });
    }

    @Command(name = "token", description = "Prints a new API token, this once. With no WHO, it is for a new account.")
    int token(
            @Parameters(paramLabel = "WHO", arity = "0..1") @Nullable String who,
            @Option(names = "--role", paramLabel = "ROLE", description = "Also gives the account this role.") @Nullable
                    Role role,
            @Option(names = "--label", defaultValue = "api", description = "To end it by (default: api).") String label,
            @Mixin InstallationOptions target)
            throws IOException, InterruptedException {
        return target.run(site -> {
            Staff staff = new Staff(site);
            UUID player = who == null ? staff.create() : staff.find(who);
            String token = staff.issueToken(player, label);
            if (role != null) {
                staff.grant(player, role.id());
            }
            System.err.println("A token for " + player);
            System.out.println(token);
        });
    }

    @Command(name = "end-token", description = "Ends a player's issued tokens that have this label.")
    int endToken(
            @Parameters(paramLabel = "WHO") String who,
            @Parameters(paramLabel = "LABEL") String label,
            @Mixin InstallationOptions target)
            throws IOException, InterruptedException {
        return target.run(site -> {
            Staff staff = new Staff(site);
            staff.endTokens(staff.find(who), label);
        });
    }
}
