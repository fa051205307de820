package echoes.gateway.playing;

import echoes.admin.Secrets;
import echoes.contracts.PlayerId;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Origin;
import echoes.gateway.http.Problem;
import echoes.gateway.leaderboards.SharedSeeds;
import java.util.Objects;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The body of a request for a new run.
 *
 * @param origin {@code bot} marks a run as not a person's
 * @param daily asks for today's daily voyage, of which only the ship can be chosen
 * @param requestId makes it safe to send the request again
 */
public record NewGame(
        @Nullable String seed,
        @Nullable String ship,
        @Nullable String townPreset,
        @Nullable String origin,
        @Nullable Boolean daily,
        @Nullable UUID requestId) {

    public NewGame {
        if (Boolean.TRUE.equals(daily) && (seed != null || townPreset != null || origin != null || requestId != null)) {
            throw Problem.invalidField("daily", "sent with no field but 'ship'");
        }
    }

    boolean isDaily() {
        return Boolean.TRUE.equals(daily);
    }

    StartRun command(PlayerId player, SharedSeeds.Ticket ticket) {
        return new StartRun(player, Origin.HUMAN, ticket.seed(), false, ship, null, ticket.day());
    }

    StartRun command(PlayerId player) {
        Origin playedBy = switch (Objects.requireNonNullElse(origin, "human")) {
            case "human" -> Origin.HUMAN;
            case "bot" -> Origin.BOT;
            default -> throw Problem.invalidField("origin", "human or bot");
        };
        return new StartRun(
                player, playedBy, seed == null ? Secrets.seed() : seed, seed != null, ship, townPreset, null);
    }
}
