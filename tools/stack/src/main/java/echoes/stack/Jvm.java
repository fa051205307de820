package echoes.stack;

import echoes.contracts.Services;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command lines of the stack's Java processes. Every JVM flag is here. */
final class Jvm {
    private static final List<String> COMMON = List.of(
            "-XX:+UseSerialGC",
            "-XX:+UseCompactObjectHeaders",
            "-XX:+ExitOnOutOfMemoryError",
            "-XX:-UsePerfData",
            "-Xlog:cds*=off",
            "-Xlog:aot*=off",
            "-XX:TrimNativeHeapInterval=5000",
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow");

    // A heap grows only as its runs need. A young generation that holds many batches lets them die in it.
    private static final List<String> BROKER =
            List.of("-Xms96m", "-Xmn48m", "-Xmx512m", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn");
    private static final List<String> DECIDER = List.of("-Xms96m", "-Xmn48m", "-Xmx1536m");
    private static final List<String> GATEWAY = List.of("-Xms192m", "-Xmn128m", "-Xmx2g");

    private Jvm() {}

    static List<String> broker(Installation installation, Path configuration) {
        return java(BROKER, "-cp", installation.cliJar().toString(), Broker.class.getName(), configuration.toString());
    }

    static List<String> service(Installation installation, String service) {
        List<String> flags = new ArrayList<>(service.equals(LocalStack.GATEWAY) ? GATEWAY : DECIDER);
        // Seven optimising compilers take a small machine for minutes, so there the less busy services go without.
        if (Runtime.getRuntime().availableProcessors() <= 4
                && !List.of(LocalStack.GATEWAY, Services.PLAYER).contains(service)) {
            flags.add("-XX:TieredStopAtLevel=1");
        }
        return java(flags, "-jar", installation.serviceJar(service).toString());
    }

    static List<String> launcher(Installation installation, String... arguments) {
        List<String> command = java(
                List.of("-Xms32m", "-Dinstallation=" + installation.home()),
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
