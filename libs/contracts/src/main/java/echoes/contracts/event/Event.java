package echoes.contracts.event;

/** A fact about a run, with its results, so that a replay needs no dice. The record's name is the event's type. */
public sealed interface Event permits FoldedBy.Player, FoldedBy.World, FoldedBy.Combat {}
