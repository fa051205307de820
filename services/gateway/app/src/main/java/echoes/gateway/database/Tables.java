package echoes.gateway.database;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.smallrye.mutiny.Uni;
import io.smallrye.mutiny.unchecked.Unchecked;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.hibernate.reactive.mutiny.Mutiny;

/** Native SQL with rows as JSON. New code uses {@link Database}. */
@Singleton
public final class Tables {
    public record Change(String sql, List<Object> parameters) {
        public static Change of(String sql, Object... parameters) {
            return new Change(sql, List.of(parameters));
        }
    }

    private final Database database;
    private final ObjectMapper json;

    Tables(Database database, ObjectMapper json) {
        this.database = database;
        this.json = json;
    }

    /** For one statement, which commits by itself. */
    public <T> T run(Function<Mutiny.StatelessSession, Uni<T>> work) {
        return database.run(work);
    }

    /** Each row as a record, whose components are named as the columns are. */
    public <T> List<T> rows(Class<T> type, String sql, Object... parameters) {
        List<String> rows = run(session -> {
            Mutiny.SelectionQuery<String> query = session.createNativeQuery(
                    "select cast(row_to_json(found) as text) from (" + sql + ") found", String.class);
            for (int i = 0; i < parameters.length; i++) {
                query.setParameter(i + 1, parameters[i]);
            }
            return query.getResultList();
        });
        return rows.stream()
                .map(Unchecked.function(row -> json.readValue(row, type)))
                .toList();
    }

    public <T> Optional<T> row(Class<T> type, String sql, Object... parameters) {
        return rows(type, sql, parameters).stream().findFirst();
    }

    public boolean any(String sql, Object... parameters) {
        return !rows(JsonNode.class, sql + " limit 1", parameters).isEmpty();
    }

    /** Whether it changed any row. */
    public boolean change(String sql, Object... parameters) {
        return database.updateNatively(sql, parameters) > 0;
    }

    /** In one transaction. */
    public void change(List<Change> changes) {
        database.transaction(statements -> execute(statements, changes));
    }

    /** In one transaction, whose changes are worked out once it has the lock. */
    public void change(Change lock, Supplier<List<Change>> changes) {
        database.transaction(statements -> execute(statements, List.of(lock)) + execute(statements, changes.get()));
    }

    private static int execute(Statements statements, List<Change> changes) {
        changes.forEach(change ->
                statements.updateNatively(change.sql(), change.parameters().toArray()));
        return changes.size();
    }

    /** Many rows as one parameter, for {@code json_to_recordset}. */
    public String asJson(List<?> rows) {
        return json.valueToTree(rows).toString();
    }
}
