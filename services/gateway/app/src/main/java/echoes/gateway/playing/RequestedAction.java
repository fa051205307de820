package echoes.gateway.playing;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Offer;
import echoes.contracts.map.Direction;
import echoes.eventsourcing.Refusal;
import echoes.view.fold.RunView;
import echoes.view.map.MapView;
import java.util.Optional;

/** What a request asks for. A compass direction becomes a command only once the state that it answers is known. */
sealed interface RequestedAction {
    String type();

    Optional<Command> in(RunView view);

    default Refusal whyNot(RunView view) {
        return view.phase().refuse(type());
    }

    record Exactly(Command command) implements RequestedAction {
        @Override
        public String type() {
            return command.type();
        }

        @Override
        public Optional<Command> in(RunView view) {
            return Optional.of(command);
        }
    }

    record Toward(Direction direction) implements RequestedAction {
        @Override
        public String type() {
            return "move";
        }

        @Override
        public Optional<Command> in(RunView view) {
            return MapView.exitToward(view, direction).map(Move::new);
        }

        @Override
        public Refusal whyNot(RunView view) {
            return view.phase().hasExits() ? Offer.noSuchExit(direction.name()) : RequestedAction.super.whyNot(view);
        }
    }
}
