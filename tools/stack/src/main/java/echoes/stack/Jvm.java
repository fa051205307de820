package echoes.stack;

import echoes.contracts.Services;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command lines of the stack's Java processes. Every JVM flag is here. */
final class Jvm {
    private static final List<String> COMMON = List.of(
            "-XX:+UseCompactObjectHeaders",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:-UsePerfData",
            "-Xlog:cds*=off",
            "-Xlog:aot*=off",
            "-XX:TrimNativeHeapInterval=5000",
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow");

    // The serial collector fills its whole heap before it clears the old part, so only the broker, whose heap is small,
    // has it.
    private static final List<String> BROKER = List.of(
            "-XX:+UseSerialGC", "-Xms96m", "-Xmn48m", "-Xmx512m", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn");
    private static final List<String> SMALL = List.of("-XX:+UseG1GC", "-Xms96m", "-XX:MaxNewSize=48m", "-Xmx1536m");

    /** For the services that keep every run's maps. The heap grows and shrinks with the runs in play. */
    private static final List<String> LARGE = List.of("-XX:+UseG1GC", "-Xms128m", "-Xmx2g");

    private Jvm() {}

    static List<String> broker(Distribution installation, Path configuration) {
        return java(BROKER, "-cp", installation.cliJar().toString(), Broker.class.getName(), configuration.toString());
    }

    static List<String> service(Distribution installation, String service) {
        boolean large = List.of(LocalStack.GATEWAY, Services.PLAYER).contains(service);
        List<String> flags = new ArrayList<>(large ? LARGE : SMALL);
        // Seven optimising compilers take a small machine for minutes, so there the less busy services go without.
        if (Runtime.getRuntime().availableProcessors() <= 4 && !large) {
            flags.add("-XX:TieredStopAtLevel=1");
        }
        return java(flags, "-jar", installation.serviceJar(service).toString());
    }

    static List<String> launcher(Distribution installation, String... arguments) {
        List<String> command = java(
                List.of("-XX:+UseSerialGC", "-Xms32m", "-Xmx256m", "-Dinstallation=" + installation.home()),
                "-jar",
                installation.cliJar().toString());
        command.addAll(List.of(arguments));
        return command;
    }

    private static List<String> java(List<String> flags, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(COMMON);
        command.addAll(flags);
        command.addAll(List.of(arguments));
        return command;
    }
}
