package echoes.contracts.map;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DirectionTest {
    @ParameterizedTest
    @CsvSource({
        "-22.5, NE, E",
        "22.5, E, SE",
        "67.5, SE, S",
        "112.5, S, SW",
        "157.5, SW, W",
        "-157.5, W, NW",
        "-112.5, NW, N",
        "-67.5, N, NE"
    })
    void aSectorIncludesItsLowerBorder(double border, Direction below, Direction from) {
        assertThat(Direction.ofDegrees(border)).isEqualTo(from);
        assertThat(Direction.ofDegrees(Math.nextDown(border))).isEqualTo(below);
    }

    @ParameterizedTest
    @CsvSource({"1, 0, E", "1, 1, SE", "0, 1, S", "-1, 1, SW", "-1, 0, W", "-1, -1, NW", "0, -1, N", "1, -1, NE"})
    void yGrowsDownward(int x, int y, Direction heading) {
        assertThat(new Point(0, 0).directionTo(new Point(x, y))).isEqualTo(heading);
    }
}
