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

    // The serial collector fills its whole heap before it collects the old generation, so only the broker, whose heap
    // is small, uses it.
    private static final List<String> BROKER = List.of(
            "-XX:+UseSerialGC", "-Xms96m", "-Xmn48m", "-Xmx512m", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn");
    private static final List<String> SMALL = List.of("-XX:+UseG1GC", "-Xms96m", "-XX:MaxNewSize=48m", "-Xmx1536m");

    /** For the services that keep every run's maps. The heap grows and shrinks with the runs in play. */
    private static final List<String> LARGE = List.of("-XX:+UseG1GC", "-Xms128m", "-Xmx2g");

    private Jvm() {}

    static List<String> broker(Distribution distribution, Path configuration) {
        return java(BROKER, "-cp", distribution.cliJar().toString(), Broker.class.getName(), configuration.toString());
    }

    static List<String> service(Distribution distribution, String service) {
        boolean large = List.of(LocalStack.GATEWAY, Services.PLAYER).contains(service);
        List<String> flags = new ArrayList<>(large ? LARGE : SMALL);
        // On a small machine, seven optimising JIT compilers would take the CPU for minutes. So only the busiest
        // services use theirs there.
        if (Runtime.getRuntime().availableProcessors() <= 4 && !large) {
            flags.add("-XX:TieredStopAtLevel=1");
        }
        return java(flags, "-jar", distribution.serviceJar(service).toString());
    }

    static List<String> launcher(Distribution distribution, String... arguments) {
        List<String> command = java(
                List.of("-XX:+UseSerialGC", "-Xms32m", "-Xmx256m", "-Dinstallation=" + distribution.home()),
                "-jar",
                distribution.cliJar().toString());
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
