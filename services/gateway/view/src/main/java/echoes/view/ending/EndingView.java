package echoes.view.ending;

import echoes.contracts.event.Ending;
import echoes.contracts.event.Event;
import echoes.contracts.event.GameCatalogue;
import echoes.contracts.event.PlayerEvent.PlayerMoved;
import echoes.contracts.event.PlayerEvent.RunEnded;
import echoes.contracts.map.PlaceId;
import echoes.player.run.Score;
import echoes.view.api.Result;
import echoes.view.fold.Logbook;
import echoes.view.fold.RunView;
import echoes.view.log.Narrator;
import echoes.view.sea.ChartView;
import java.util.ArrayList;
import java.util.List;

/** Looks back on a run that has ended. */
public final class EndingView {
    private EndingView() {}

    public static Result of(RunView view, RunEnded end) {
        List<Result.Stop> route = new ArrayList<>();
        List<Result.Milestone> story = new ArrayList<>();
        for (Logbook.Entry entry : view.logbook().story()) {
            Event event = entry.event();
            double week = Math.min(entry.clock().weeks(), end.clock().weeks());
            PlaceId zone = Logbook.reached(event);
            if (zone != null) {
                route.add(new Result.Stop(zone.value(), week));
            }
            String line = event instanceof PlayerMoved ? null : Narrator.line(event, view);
            if (line != null) {
                story.add(new Result.Milestone(week, GameCatalogue.INSTANCE.typeOf(event), line));
            }
        }
        Ending ending = end.ending();
        Score points = Score.of(view.sailor(), ending);
        return new Result(ending, Narrator.epitaph(ending), end.score(), points, ChartView.draw(view), route, story);
    }
}
