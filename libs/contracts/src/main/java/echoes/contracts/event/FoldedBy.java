package echoes.contracts.event;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The services that need an event, besides the one that writes it. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@interface FoldedBy {
    String[] value();
}
