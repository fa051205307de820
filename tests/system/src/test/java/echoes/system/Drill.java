package echoes.system;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;

/** A test that is too slow for every run. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
@EnabledIfEnvironmentVariable(
        named = "DRILLS",
        matches = "true",
        disabledReason = "it is slow; see ./echoes test --drills")
public @interface Drill {
    /** For a test of which only a part is too slow. */
    boolean ENABLED = "true".equals(System.getenv("DRILLS"));
}
