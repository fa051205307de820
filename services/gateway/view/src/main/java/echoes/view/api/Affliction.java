package echoes.view.api;

import echoes.contracts.gear.Status;

/** A status, with what it does in words. */
public record Affliction(Status status, String name, int stacks, String effect) {}
