package echoes.eventsourcing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import echoes.eventsourcing.Sequencer.Arrival;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SequencerTest {
    private record Item(int seq, int copy) {}

    private final List<Item> passed = new ArrayList<>();

    private Arrival add(Sequencer<Item> sequencer, int seq) {
        return sequencer.add(seq, new Item(seq, 0), passed::add);
    }

    static IntStream seeds() {
        return IntStream.range(0, 200);
    }

    /** The model is a map of the items that were not dropped. What is passed on must be its gapless prefix, at every step. */
    @ParameterizedTest
    @MethodSource("seeds")
    void anyMixOfRepeatsGapsAndDisorderGivesTheGaplessPrefixOfFirstArrivals(int seed) {
        Random random = new Random(seed);
        int start = random.nextInt(3);
        int room = random.nextInt(12);
        Sequencer<Item> sequencer = new Sequencer<>(start, room);
        Map<Integer, Item> taken = new HashMap<>();

        for (int copy = 0; copy < 300; copy++) {
            Item item = new Item(sequencer.last() + random.nextInt(-3, 9), copy);
            boolean early = item.seq() > start + passed.size() + 1;
            boolean full = taken.size() - passed.size() >= room;
            boolean known = item.seq() <= start || taken.containsKey(item.seq());
            Arrival expected =
                    early && full ? Arrival.DROPPED : known ? Arrival.REPEAT : early ? Arrival.HELD : Arrival.NEXT;

            assertThat(sequencer.add(item.seq(), item, passed::add)).isEqualTo(expected);

            if (expected == Arrival.HELD || expected == Arrival.NEXT) {
                taken.put(item.seq(), item);
            }
            assertThat(passed)
                    .isEqualTo(Stream.iterate(start + 1, taken::containsKey, seq -> seq + 1)
                            .map(taken::get)
                            .toList());
            assertThat(sequencer.last()).isEqualTo(start + passed.size());
        }
        assertThat(passed).isNotEmpty();
    }

    @Test
    void givingUpOnAGapFreesTheRoomOfWhatWasSkipped() {
        Sequencer<Item> sequencer = new Sequencer<>(0, 1);
        add(sequencer, 3);
        sequencer.resumeAfter(3);

        assertThat(add(sequencer, 5)).isEqualTo(Arrival.HELD);
        assertThat(add(sequencer, 4)).isEqualTo(Arrival.NEXT);
        assertThat(passed).extracting(Item::seq).containsExactly(4, 5);
    }

    @Test
    void anItemThatTheConsumerCouldNotTakeCanComeAgain() {
        Sequencer<Item> sequencer = new Sequencer<>(0, 1);
        add(sequencer, 2);
        assertThatThrownBy(() -> sequencer.add(1, new Item(1, 9), _ -> {
                    throw new IllegalStateException("unfit");
                }))
                .hasMessage("unfit");
        sequencer.resumeAfter(0);

        add(sequencer, 1);
        assertThat(passed).containsExactly(new Item(1, 0), new Item(2, 0));
    }
}
