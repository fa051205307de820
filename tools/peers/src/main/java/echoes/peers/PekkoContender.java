package echoes.peers;

import com.typesafe.config.ConfigFactory;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.LongConsumer;
import org.apache.pekko.actor.typed.ActorRef;
import org.apache.pekko.actor.typed.ActorSystem;
import org.apache.pekko.actor.typed.Props;
import org.apache.pekko.actor.typed.javadsl.Behaviors;
import org.apache.pekko.persistence.jdbc.testkit.javadsl.SchemaUtils;
import org.apache.pekko.persistence.typed.PersistenceId;
import org.apache.pekko.persistence.typed.javadsl.CommandHandler;
import org.apache.pekko.persistence.typed.javadsl.EventHandler;
import org.apache.pekko.persistence.typed.javadsl.EventSourcedBehavior;
import org.apache.pekko.serialization.JSerializer;
import org.jspecify.annotations.Nullable;

/** Pekko Persistence on its JDBC journal, which batches writes: an actor for each run, and no cluster. */
public final class PekkoContender implements Contender {
    /** The same JSON as the others', with no manifest to look up. */
    public static final class Json extends JSerializer {
        @Override
        public int identifier() {
            return 4711;
        }

        @Override
        public boolean includeManifest() {
            return false;
        }

        @Override
        public byte[] toBinary(Object event) {
            return Deposited.write(event);
        }

        @Override
        public Object fromBinaryJava(byte[] json, Class<?> manifest) {
            return Deposited.read(json, Deposited.class);
        }
    }

    private static final class Account extends EventSourcedBehavior<Integer, Deposited, Long> {
        private final String id;
        private final LongConsumer done;

        Account(String id, LongConsumer done) {
            super(PersistenceId.ofUniqueId(id));
            this.id = id;
            this.done = done;
        }

        @Override
        public Long emptyState() {
            return 0L;
        }

        @Override
        public CommandHandler<Integer, Deposited, Long> commandHandler() {
            return (_, events) -> (events == 1
                            ? Effect().persist(Deposited.several(id, 1).getFirst())
                            : Effect().persist(Deposited.several(id, events)))
                    .thenRun((Long balance) -> done.accept(balance));
        }

        @Override
        public EventHandler<Long, Deposited> eventHandler() {
            return (balance, event) -> balance + event.amount();
        }
    }

    @SuppressWarnings("InlineFormatString")
    private static final String CONFIGURATION = """
            pekko.loglevel = ERROR
            pekko.actor.serializers.deposits = "echoes.peers.PekkoContender$Json"
            pekko.actor.serialization-bindings { "echoes.peers.Deposited" = deposits }
            pekko.persistence.journal.plugin = jdbc-journal
            pekko.persistence.journal-plugin-fallback.replay-filter.mode = off
            jdbc-journal {
              bufferSize = 10000, batchSize = %d, parallelism = %d, replayBatchSize = 1000
              slick.profile = "slick.jdbc.PostgresProfile$"
              slick.db { url = "%s", user = %s, password = "%s", driver = org.postgresql.Driver }
              slick.db { numThreads = %2$d, maxConnections = %2$d, minConnections = %2$d }
            }""";

    private final Task task;
    private final ActorSystem<Void> system;
    private final AtomicReferenceArray<@Nullable ActorRef<Integer>> actors;

    private PekkoContender(Servers servers, int batch, int writers, Task task) {
        this.task = task;
        this.system = start(servers, batch, writers);
        this.actors = new AtomicReferenceArray<>(task.runs().size());
        // This opens the journal's connections, which is no part of a replay.
        CompletableFuture<Long> ready = new CompletableFuture<>();
        system.systemActorOf(new Account("nobody", ready::complete), "nobody", Props.empty())
                .tell(0);
        ready.join();
    }

    static List<Setup> setups(Servers servers) {
        ActorSystem<Void> system = start(servers, 1, 1);
        SchemaUtils.createIfNotExists(system).toCompletableFuture().join();
        stop(system);
        return List.of(setup(servers, 400, 8), setup(servers, 400, 4), setup(servers, 1000, 2));
    }

    private static Setup setup(Servers servers, int batch, int writers) {
        return new Setup(
                "Pekko",
                writers + " writers, batches of " + batch,
                task -> new PekkoContender(servers, batch, writers, task));
    }

    private static ActorSystem<Void> start(Servers servers, int batch, int writers) {
        return ActorSystem.create(
                Behaviors.empty(),
                "peers",
                ConfigFactory.load(ConfigFactory.parseString(
                        CONFIGURATION.formatted(batch, writers, servers.url(), Servers.USER, servers.password()))));
    }

    private static void stop(ActorSystem<Void> system) {
        system.terminate();
        system.getWhenTerminated().toCompletableFuture().join();
    }

    @Override
    public void send(int run, int events) {
        ActorRef<Integer> actor = actors.get(run);
        if (actor == null) {
            String id = task.runs().get(run).toString();
            actor = system.systemActorOf(
                    new Account(id, balance -> task.done().accept(run, balance)), id, Props.empty());
            actors.set(run, actor);
        }
        actor.tell(events);
    }

    @Override
    public void close() {
        stop(system);
    }
}
