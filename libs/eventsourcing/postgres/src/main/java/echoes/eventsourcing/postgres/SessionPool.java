package echoes.eventsourcing.postgres;

import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Lets several threads of a tool run statements. It opens as many connections as are in use at once. */
public final class SessionPool implements Sql, AutoCloseable {
    private final Supplier<SqlSession> connect;
    private final Queue<SqlSession> idle = new ConcurrentLinkedQueue<>();

    public SessionPool(int openAtOnce, Supplier<SqlSession> connect) {
        this.connect = connect;
        Stream.generate(connect).limit(openAtOnce).forEach(idle::add);
    }

    @Override
    public <T> T run(String sql, Work<T> work) {
        SqlSession session = Objects.requireNonNullElseGet(idle.poll(), connect);
        try {
            return session.run(sql, work);
        } finally {
            idle.add(session);
        }
    }

    @Override
    public void close() {
        idle.forEach(SqlSession::close);
    }
}
