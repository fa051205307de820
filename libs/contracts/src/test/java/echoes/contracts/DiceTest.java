package echoes.contracts;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void rollsAreTheSameEverywhere() {
        Dice dice = Dice.of("ash", "wind", 0);

        assertThat(IntStream.range(0, 4).map(_ -> dice.between(0, 999_999)))
                .containsExactly(976812, 809173, 136847, 666110);
    }

    @Test
    void seedPurposeAndCountEachGiveAnotherStream() {
        assertThat(Stream.of(Dice.of("a", "bc", 0), Dice.of("ab", "c", 0), Dice.of("a", "bd", 0), Dice.of("a", "bc", 1))
                        .map(Dice::fraction))
                .doesNotHaveDuplicates();
    }
}
