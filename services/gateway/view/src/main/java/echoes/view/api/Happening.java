package echoes.view.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import echoes.contracts.map.PlaceId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An event as the player saw it.
 *
 * @param type the event's type, such as {@code PlayerMoved}
 * @param from for a move, with {@code to} and the places passed on the way
 * @param hp the player's health after a blow at them
 * @param enemyHp the enemy's health after a blow at it
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Happening(
        int seq,
        String type,
        String message,
        @Nullable String from,
        @Nullable String to,
        @Nullable List<String> via,
        @Nullable Integer damage,
        @Nullable Integer hp,
        @Nullable Integer enemyHp) {

    public static Happening told(int seq, String type, String message) {
        return new Happening(seq, type, message, null, null, null, null, null, null);
    }

    public static Happening moved(int seq, String type, String message, PlaceId from, PlaceId to, List<PlaceId> via) {
        List<String> passed = via.stream().map(PlaceId::value).toList();
        return new Happening(seq, type, message, from.value(), to.value(), passed, null, null, null);
    }

    public static Happening atPlayer(int seq, String type, String message, int damage, int hp) {
        return new Happening(seq, type, message, null, null, null, damage, hp, null);
    }

    public static Happening atEnemy(int seq, String type, String message, int damage, int enemyHp) {
        return new Happening(seq, type, message, null, null, null, damage, null, enemyHp);
    }
}
