package echoes.cli.support;

import echoes.contracts.gamedata.Bundle;
import echoes.settings.Settings;
import echoes.simulator.LocalGame;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --gamedata} option, mixed into each command that plays with no stack. */
public final class RulesOption {
    @Option(
            names = "--gamedata",
            paramLabel = "DIR",
            description = "A folder of game data (default: ECHOES_GAMEDATA, or the build's own).")
    @Nullable
    Path folder;

    public Bundle bundle() {
        return folder == null ? Settings.from(System.getenv()).bundle() : Bundle.read(folder);
    }

    public LocalGame.Rules rules() {
        return LocalGame.Rules.of(bundle(), Settings.from(System.getenv()).forRuns());
    }
}
