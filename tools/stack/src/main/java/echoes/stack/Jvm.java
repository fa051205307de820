package echoes.stack;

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
            "-XX:TrimNativeHeapInterval=5000",
            "--enable-native-access=ALL-UNNAMED",
            "--sun-misc-unsafe-memory-access=allow");

    private static final List<String> BROKER =
            List.of("-Xms64m", "-Xmx512m", "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn");
    private static final List<String> DECIDER = List.of("-Xms48m", "-Xmx512m");
    private static final List<String> GATEWAY = List.of("-Xms64m", "-Xmx768m");

    private Jvm() {}

    static List<String> broker(Installation installation, Path configuration) {
        return java(BROKER, "-cp", installation.cliJar().toString(), Broker.class.getName(), configuration.toString());
    }

    static List<String> service(Installation installation, String service) {
        List<String> flags = service.equals(LocalStack.GATEWAY) ? GATEWAY : DECIDER;
        return java(flags, "-jar", installation.serviceJar(service).toString());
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
