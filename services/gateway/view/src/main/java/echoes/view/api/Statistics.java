package echoes.view.api;

/** @param distanceWalked in metres */
public record Statistics(int distanceWalked, int passages, int landings, int ambushes, int fightsWon) {}
