package echoes.peers;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import org.axonframework.commandhandling.AsynchronousCommandBus;
import org.axonframework.commandhandling.GenericCommandMessage;
import org.axonframework.common.caching.WeakReferenceCache;
import org.axonframework.common.jdbc.DataSourceConnectionProvider;
import org.axonframework.common.transaction.NoTransactionManager;
import org.axonframework.eventhandling.EventMessage;
import org.axonframework.eventhandling.EventMessageHandler;
import org.axonframework.eventhandling.SimpleEventHandlerInvoker;
import org.axonframework.eventhandling.TrackingEventProcessor;
import org.axonframework.eventhandling.TrackingEventProcessorConfiguration;
import org.axonframework.eventhandling.tokenstore.jdbc.JdbcTokenStore;
import org.axonframework.eventhandling.tokenstore.jdbc.PostgresTokenTableFactory;
import org.axonframework.eventsourcing.CachingEventSourcingRepository;
import org.axonframework.eventsourcing.EventSourcingHandler;
import org.axonframework.eventsourcing.eventstore.EmbeddedEventStore;
import org.axonframework.eventsourcing.eventstore.jdbc.JdbcEventStorageEngine;
import org.axonframework.eventsourcing.eventstore.jdbc.PostgresEventTableFactory;
import org.axonframework.modelling.command.AggregateIdentifier;
import org.axonframework.modelling.command.AggregateLifecycle;
import org.axonframework.modelling.command.Repository;
import org.axonframework.serialization.Serializer;
import org.axonframework.serialization.json.JacksonSerializer;
import org.jspecify.annotations.Nullable;

/** Axon on its JDBC store, with cached aggregates, Jackson, and no round trip for a transaction's begin or commit. */
final class AxonContender implements Contender {
    /** The aggregate. */
    public static class Account {
        @AggregateIdentifier
        @Nullable
        String id;

        long balance;

        long deposit(DepositRules.Deposit command) {
            Deposited.several(command.account(), command.events()).forEach(AggregateLifecycle::apply);
            return balance;
        }

        @EventSourcingHandler
        public void on(Deposited event) {
            id = event.account();
            balance += event.amount();
        }
    }

    /** Axon's own cache would lose its entries at each garbage collection. */
    private static final class LastingCache extends WeakReferenceCache {
        private final Map<Object, Object> held = new ConcurrentHashMap<>();

        @Override
        public void put(Object key, Object value) {
            held.put(key, value);
            super.put(key, value);
        }
    }

    private static final int BATCH = 1000;
    private static final Serializer JSON = JacksonSerializer.defaultSerializer();

    private final Task task;
    private final HikariDataSource pool;
    private final EmbeddedEventStore store;
    private final AsynchronousCommandBus bus;
    private final @Nullable TrackingEventProcessor projection;

    private AxonContender(Servers servers, int threads, Task task) {
        this.task = task;
        this.pool = servers.pool(threads + 2, "public");
        this.store = EmbeddedEventStore.builder().storageEngine(engine(pool)).build();
        this.bus = AsynchronousCommandBus.builder()
                .executor(Executors.newFixedThreadPool(threads))
                .build();
        Repository<Account> accounts = CachingEventSourcingRepository.builder(Account.class)
                .eventStore(store)
                .cache(new LastingCache())
                .build();
        bus.subscribe(DepositRules.Deposit.class.getName(), message -> {
            DepositRules.Deposit command = (DepositRules.Deposit) message.getPayload();
            return accounts.loadOrCreate(command.account(), Account::new).invoke(account -> account.deposit(command));
        });
        this.projection = task.projected() ? startProjection(task, store, pool) : null;
    }

    static List<Setup> setups(Servers servers) {
        try (HikariDataSource pool = servers.pool(1, "public")) {
            engine(pool).createSchema(PostgresEventTableFactory.INSTANCE);
            tokens(pool).createSchema(PostgresTokenTableFactory.INSTANCE);
        }
        return Stream.of(4, 16, 64)
                .map(threads ->
                        new Setup("Axon", threads + " threads", task -> new AxonContender(servers, threads, task)))
                .toList();
    }

    private static JdbcEventStorageEngine engine(HikariDataSource pool) {
        return JdbcEventStorageEngine.builder()
                .connectionProvider(new DataSourceConnectionProvider(pool))
                .transactionManager(NoTransactionManager.INSTANCE)
                .eventSerializer(JSON)
                .snapshotSerializer(JSON)
                .batchSize(BATCH)
                .build();
    }

    private static JdbcTokenStore tokens(HikariDataSource pool) {
        return JdbcTokenStore.builder()
                .connectionProvider(new DataSourceConnectionProvider(pool))
                .serializer(JSON)
                .build();
    }

    private static TrackingEventProcessor startProjection(Task task, EmbeddedEventStore store, HikariDataSource pool) {
        Map<String, Integer> indexes = task.indexes();
        long[] balances = new long[indexes.size()];
        EventMessageHandler handler = (EventMessage<?> message) -> {
            Deposited event = (Deposited) message.getPayload();
            int run = requireNonNull(indexes.get(event.account()));
            balances[run] += event.amount();
            task.done().accept(run, balances[run]);
            return run;
        };
        TrackingEventProcessor processor = TrackingEventProcessor.builder()
                .name("balances")
                .eventHandlerInvoker(SimpleEventHandlerInvoker.builder()
                        .eventHandlers(handler)
                        .build())
                .messageSource(store)
                .tokenStore(tokens(pool))
                .transactionManager(NoTransactionManager.INSTANCE)
                .trackingEventProcessorConfiguration(TrackingEventProcessorConfiguration.forSingleThreadedProcessing()
                        .andBatchSize(BATCH))
                .build();
        processor.start();
        return processor;
    }

    @Override
    public void send(int run, int events) {
        bus.<Object, Long>dispatch(
                GenericCommandMessage.asCommandMessage(
                        new DepositRules.Deposit(task.runs().get(run).toString(), events)),
                (_, result) -> {
                    if (result.isExceptional()) {
                        PeersBenchmark.abort(result.exceptionResult());
                    } else if (!task.projected()) {
                        task.done().accept(run, result.getPayload());
                    }
                });
    }

    @Override
    public void close() {
        bus.shutdown();
        if (projection != null) {
            projection.shutDown();
        }
        store.shutDown();
        pool.close();
    }
}
