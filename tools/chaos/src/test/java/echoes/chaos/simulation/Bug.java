package echoes.chaos.simulation;

/** A mistake that is planted round the real runtime, to show that the simulation would notice it. */
enum Bug {
    NONE,
    OFFSETS_COMMITTED_EARLY,
    NO_FENCING,
    DECIDES_AGAIN_ON_REDELIVERY,
    REPEAT_NOT_PUBLISHED
}
