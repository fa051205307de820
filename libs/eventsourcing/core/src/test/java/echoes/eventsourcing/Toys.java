package echoes.eventsourcing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;

/**
 * Two toy services. "desk" takes commands: it answers "note" itself, and hands "ask" to "clerk", who hands back. Events
 * are strings, a state is the events folded, and every decision is stamped with a count so that a second one shows.
 */
final class Toys implements Catalogue<String, String> {
    static final RunId RUN = new RunId(new UUID(0, 1));
    static final RunId OTHER_RUN = new RunId(new UUID(0, 2));

    String unfoldable;
    private int decisions;

    static CommandEnvelope command(RunId run, int seq, String command) {
        return new CommandEnvelope(UUID.randomUUID(), run, seq, "desk", Instant.ofEpochSecond(seq), "trace", command);
    }

    static String text(EventEnvelope event) {
        return event.seq() + " " + new String(event.body(), UTF_8);
    }

    Decider<List<String>, String, String> service(String name) {
        return new Decider<>() {
            @Override
            public String name() {
                return name;
            }

            @Override
            public int rulesVersion() {
                return 7;
            }

            @Override
            public List<String> begin(String first) {
                return List.of(first);
            }

            @Override
            public List<String> evolve(List<String> state, String event, Instant at) {
                if (event.equals(unfoldable)) {
                    throw new AssertionError("a broken fold");
                }
                return Stream.concat(state.stream(), Stream.of(event)).toList();
            }

            @Override
            public Decision<String> open(String command) {
                return new Decision.Accepted<>(List.of("shared-open"), NextWriter.INPUT);
            }

            @Override
            public Decision<String> decide(List<String> state, String command, Instant at) {
                return switch (command) {
                    case "note" -> new Decision.Accepted<>(List.of("noted#" + ++decisions), NextWriter.INPUT);
                    case "share" -> new Decision.Accepted<>(List.of("shared"), NextWriter.INPUT);
                    case "ask" -> new Decision.Accepted<>(List.of("thought", "asked"), new NextWriter("clerk"));
                    case "trick" -> new Decision.Accepted<>(List.of("tricked"), new NextWriter("clerk"));
                    case "huge" -> new Decision.Accepted<>(List.of("x".repeat(1_000_000)), NextWriter.INPUT);
                    case "overflow" -> throw new StackOverflowError();
                    case "throw" -> throw new IllegalStateException("a broken rule");
                    default -> new Decision.Refused<>(new Refusal("unknown", command));
                };
            }

            @Override
            public Decision.Accepted<String> onHandover(List<String> state) {
                if (state.getLast().equals("tricked")) {
                    throw new IllegalStateException("a broken rule");
                }
                return new Decision.Accepted<>(
                        List.of(name + " saw " + state.size() + "#" + ++decisions),
                        name.equals("desk") ? NextWriter.INPUT : new NextWriter("desk"));
            }
        };
    }

    @Override
    public String typeOf(String event) {
        return "Toy";
    }

    @Override
    public int schemaVersionOf(String event) {
        return 1;
    }

    @Override
    public List<String> foldedBy(String event) {
        return event.startsWith("shared") ? List.of("clerk") : List.of();
    }

    @Override
    public byte[] encode(String event) {
        return event.getBytes(UTF_8);
    }

    @Override
    public String decode(String type, int schemaVersion, byte[] body) {
        return new String(body, UTF_8);
    }

    @Override
    public String decodeCommand(String json) {
        return json;
    }
}
