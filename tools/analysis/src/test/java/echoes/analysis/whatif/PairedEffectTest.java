package echoes.analysis.whatif;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PairedEffectTest {
    private static double[] changes(int up, int down, int runs) {
        return IntStream.range(0, runs)
                .mapToDouble(run -> run < up ? 1 : run < up + down ? -1 : 0)
                .toArray();
    }

    @Test
    void twoMoreWinsInTwentyTellNothingAndTwelveFewerDo() {
        assertThat(PairedEffect.onShare(changes(3, 1, 20)).inWords("%.3f"::formatted))
                .isEqualTo(
                        "cannot tell. 0.100 (99% interval -0.192 to 0.373); up in 3 runs, down in 1, the same in 16");
        assertThat(PairedEffect.onShare(changes(0, 12, 20)).verdict()).isEqualTo(PairedEffect.Verdict.LOWER);
    }

    /** The mean is 4 and the standard error 0.7071, and Student's t for 4 degrees of freedom is 4.604. */
    @Test
    void aMeanHasStudentsIntervalAndOneRunHasNone() {
        assertThat(PairedEffect.onMean(new double[] {2, 3, 4, 5, 6}).inWords("%.2f"::formatted))
                .startsWith("higher. 4.00 (99% interval 0.74 to 7.26)");
        assertThat(PairedEffect.onMean(new double[] {900}).verdict()).isEqualTo(PairedEffect.Verdict.CANNOT_TELL);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 20, 200})
    void chanceAloneSeldomGivesAVerdict(int runs) {
        Random dice = new Random(runs);

        long verdicts = Stream.generate(() -> dice.ints(runs, 0, 6)
                        .mapToDouble(roll -> roll == 0 ? 1 : roll == 1 ? -1 : 0)
                        .toArray())
                .limit(2000)
                .filter(changes -> PairedEffect.onShare(changes).verdict() != PairedEffect.Verdict.CANNOT_TELL)
                .count();

        assertThat(verdicts / 2000.0).isLessThan(0.015);
    }
}
