package echoes.gateway.runs;

import static org.assertj.core.api.Assertions.assertThat;

import echoes.contracts.PlayerId;
import echoes.contracts.command.Command;
import echoes.contracts.command.Origin;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.RunStarted;
import echoes.contracts.gamedata.Bundle;
import echoes.contracts.gamedata.GameData;
import echoes.eventsourcing.EventEnvelope;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.PreviousSeqs;
import echoes.eventsourcing.RunId;
import echoes.settings.Settings;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 30, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LiveRunTest {
    private static final RunId RUN = new RunId(new UUID(0, 1));
    private static final EventEnvelope FIRST = new EventEnvelope(
            RUN,
            1,
            "player",
            "RunStarted",
            1,
            1,
            Instant.EPOCH,
            0,
            NextWriter.INPUT,
            GameCatalogue.INSTANCE.encodeCommand(new Command.Abandon()),
            List.of(),
            PreviousSeqs.NONE,
            "",
            GameCatalogue.INSTANCE.encode(new RunStarted(
                    new PlayerId(new UUID(0, 2)),
                    Origin.HUMAN,
                    "seed",
                    true,
                    "sloop",
                    "v2-small",
                    null,
                    Settings.from(Map.of()).forRuns(),
                    "hash",
                    1,
                    null)));

    private final CompletableFuture<Boolean> asked = new CompletableFuture<>();
    private final CompletableFuture<GameData> data = new CompletableFuture<>();
    private final LiveRun run = new LiveRun(RUN, _ -> {
        asked.complete(true);
        return data.join();
    });

    @Test
    void theThreadThatBringsEventsDoesNotWaitForGameData() {
        run.add(FIRST);
        asked.join();
        run.add(FIRST);

        data.complete(Bundle.builtIn().data());
        assertThat(run.latest().seq()).isEqualTo(1);
    }

    @Test
    void anErrorInOneFoldHasTheRunReadAgain() {
        LiveRun fragile = new LiveRun(RUN, _ -> {
            if (asked.complete(true)) {
                throw new StackOverflowError();
            }
            return Bundle.builtIn().data();
        });
        fragile.loadIfBehind(List::of);

        fragile.add(FIRST);
        assertThat(fragile.latest()).isNull();
        fragile.loadIfBehind(() -> List.of(FIRST));

        assertThat(fragile.latest().seq()).isEqualTo(1);
    }
}
