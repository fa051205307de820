package echoes.gateway.play;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Command.StartRun;
import echoes.contracts.command.Origin;
import echoes.gateway.http.Body;
import java.io.InputStream;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The body of a request for a new run.
 *
 * @param origin {@code bot} marks a run as not a person's
 */
public record NewGame(
        @Nullable String seed,
        @Nullable String ship,
        @Nullable String townPreset,
        @Nullable String origin) {
    private static final SecureRandom RANDOM = new SecureRandom();

    static NewGame read(InputStream json) {
        Body body = Body.read(json, List.of("seed", "ship", "town_preset", "origin"));
        return new NewGame(body.text("seed"), body.text("ship"), body.text("town_preset"), body.text("origin"));
    }

    StartRun command(PlayerId player) {
        Origin playedBy = switch (Objects.requireNonNullElse(origin, "human")) {
            case "human" -> Origin.HUMAN;
            case "bot" -> Origin.BOT;
            default -> throw Body.invalid("origin", "human or bot");
        };
        return new StartRun(
                player,
                playedBy,
                seed == null ? HexFormat.of().toHexDigits(RANDOM.nextLong()) : seed,
                seed != null,
                ship,
                townPreset);
    }
}
