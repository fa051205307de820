package echoes.gateway.access;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.UUID;

/** A run that its owner lets anyone watch. */
@Entity
public class Share {
    @Id
    UUID run;

    UUID account;
}
