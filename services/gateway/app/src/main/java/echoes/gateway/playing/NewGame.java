package echoes.gateway.playing;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Origin;
import echoes.eventsourcing.Secrets;
import echoes.gateway.http.JsonBody;
import echoes.gateway.leaderboards.SharedSeeds;
import java.io.InputStream;
import java.util.List;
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

    static NewGame read(InputStream json) {
        JsonBody body = JsonBody.read(json, List.of("seed", "ship", "town_preset", "origin", "daily", "request_id"));
        NewGame game = new NewGame(
                body.text("seed"),
                body.text("ship"),
                body.text("town_preset"),
                body.text("origin"),
                body.flag("daily", false),
                body.id("request_id"));
        if (game.isDaily()
                && (game.seed != null || game.townPreset != null || game.origin != null || game.requestId != null)) {
            throw JsonBody.invalid("daily", "sent with no field but 'ship'");
        }
        return game;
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
            default -> throw JsonBody.invalid("origin", "human or bot");
        };
        return new StartRun(
                player, playedBy, seed == null ? Secrets.seed() : seed, seed != null, ship, townPreset, null);
    }
}
