package echoes.view.api;

import java.util.List;

/**
 * A part of the ship's log, which only ever grows at its end.
 *
 * @param lines at most 100, oldest first
 * @param total how many the whole log has
 */
public record LogPage(List<Happening> lines, int total) {}
