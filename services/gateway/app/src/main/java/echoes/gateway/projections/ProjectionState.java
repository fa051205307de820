package echoes.gateway.projections;

import static java.util.stream.Collectors.toMap;

import echoes.gateway.database.Statements;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Which version of a projection is live, and which is being built. V4_1__projection_versions.sql explains the columns. */
@Entity
@Table(name = "projection")
public class ProjectionState {
    /** A run that changed on a replica which lacks the projection's newest version. */
    @Entity(name = "StaleRun")
    @IdClass(StaleRun.Key.class)
    public static class StaleRun {
        public record Key(String projection, UUID run) {}

        @Id
        String projection;

        @Id
        UUID run;
    }

    @Id
    String name;

    int version;

    @Nullable
    Integer building;

    String triggers;
    UUID reached;

    static Map<String, ProjectionState> byName(Statements database) {
        return database.list(ProjectionState.class, "from ProjectionState").stream()
                .collect(toMap(state -> state.name, state -> state));
    }

    int newest() {
        return building == null ? version : building;
    }

    boolean hasNextTables() {
        return newest() > version;
    }
}
