package echoes.chaos;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import echoes.contracts.Json;
import echoes.contracts.command.Command.Abandon;
import echoes.eventsourcing.Position;
import echoes.load.Reply;
import echoes.load.Script;
import echoes.load.ScriptedPlayer;
import echoes.load.VirtualUsers;
import echoes.stack.LocalStack;
import echoes.stack.RunningStack.Member;
import echoes.tools.ToolFailure;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Clients that race, wander or come in a flood. */
final class ClientFaults {
    private static final Script.Turn ABANDON = Script.Turn.of(new Abandon(), Script.Kind.OTHER, 0);
    private static final int RACES = 3;
    private static final int TIMES_THE_LIMIT = 5;
    private static final Duration FLOOD = Duration.ofSeconds(15);

    private final ChaosStack target;
    private final Players players;
    private final AnswerLog answers;
    private final ScriptedPlayer racer;
    private final ScriptedPlayer fighter;

    ClientFaults(ChaosStack target, Players players, AnswerLog answers) {
        this.target = target;
        this.players = players;
        this.answers = answers;
        this.racer = players.another();
        this.fighter = players.another();
    }

    /** Two tabs send one action and a third sends another, all for the same seq. */
    void race() {
        for (int race = 0; race < RACES; race++) {
            Script.Turn turn = playUntil(racer, _ -> true);
            Position at = racer.position();
            List<Script.Turn> tabs = target.dice.draw(List.of(turn, turn, ABANDON), 3);
            List<Reply> replies = tabs.stream()
                    .gather(Gatherers.mapConcurrent(
                            tabs.size(),
                            (Script.Turn tab) -> racer.sendUntilDecided(
                                    tab.path(), tab.body(at.run().toString(), at.seq()))))
                    .toList();
            Reply rival = replies.get(tabs.indexOf(ABANDON));
            Reply first = replies.get(tabs.indexOf(turn));
            Reply second = replies.get(tabs.lastIndexOf(turn));
            ChaosStack.require(
                    Set.of(200, 409).equals(new HashSet<>(List.of(rival.status(), first.status())))
                            && first.status() == second.status()
                            && Arrays.equals(first.body(), second.body()),
                    "tabs racing at " + at + " were answered " + replies);
            if (rival.status() == 200) {
                answers.acknowledged(at, ABANDON, 0);
                racer.leaveRun();
            } else {
                racer.act();
            }
        }
    }

    /** The second gateway must tell of the blow that was struck between the two streams, and then of the next action. */
    void reconnectMidFight() throws InterruptedException {
        Script.Turn blow = playUntil(fighter, turn -> turn.kind() == Script.Kind.IN_FIGHT);
        List<Member> gateways = target.dice.draw(
                target.stack().services().stream()
                        .filter(member -> member.name().equals(LocalStack.GATEWAY))
                        .toList(),
                2);
        Position before = fighter.position();
        try (Listener first = new Listener(gateways.getFirst(), "")) {
            first.expect(before);
        }
        Reply missed =
                fighter.sendUntilDecided(blow.path(), blow.body(before.run().toString(), before.seq()));
        fighter.act();
        try (Listener second = new Listener(gateways.getLast(), before.run() + ":" + before.seq())) {
            ChaosStack.require(
                    second.expect(fighter.position())
                            .path("events")
                            .equals(missed.json().path("events")),
                    "a stream that came back after " + before + " was not told what it had missed");
            fighter.act();
            second.expect(fighter.position());
        }
    }

    void overload(int admitted) throws InterruptedException {
        List<ScriptedPlayer> flood = Stream.generate(players::another)
                .limit((long) TIMES_THE_LIMIT * admitted - players.regulars.size())
                .toList();
        long shedBefore = answers.shed();
        try (VirtualUsers users = new VirtualUsers(flood, ScriptedPlayer::act)) {
            users.play(FLOOD);
        }
        ChaosStack.require(answers.shed() > shedBefore, "no request was shed");
    }

    private static Script.Turn playUntil(ScriptedPlayer player, Predicate<Script.Turn> wanted) {
        for (Script.Turn turn = player.upcoming(); ; turn = player.upcoming()) {
            if (turn != null && wanted.test(turn)) {
                return turn;
            }
            player.act();
        }
    }

    private final class Listener implements AutoCloseable {
        private static final String DATA = "data:";

        private final BlockingQueue<String> outcomes = new LinkedBlockingQueue<>();
        private final Runnable hangUp;

        Listener(Member gateway, String lastEventId) {
            this.hangUp = players.setup
                    .gateways()
                    .listen(
                            gateway.port(),
                            fighter.token(),
                            lastEventId,
                            message -> message.toString()
                                    .lines()
                                    .filter(line -> line.startsWith(DATA))
                                    .forEach(outcomes::add))
                    .orElseThrow(() -> new ToolFailure(gateway.label() + " refused a stream"));
        }

        JsonNode expect(Position at) throws InterruptedException {
            String line = Objects.requireNonNullElse(outcomes.poll(1, TimeUnit.MINUTES), DATA + "{}");
            JsonNode outcome = Json.read(line.substring(DATA.length()).getBytes(UTF_8), JsonNode.class);
            int seq = outcome.at("/state/seq").asInt();
            ChaosStack.require(seq == at.seq(), "a stream gave seq " + seq + " where " + at + " was due");
            return outcome;
        }

        @Override
        public void close() {
            hangUp.run();
        }
    }
}
