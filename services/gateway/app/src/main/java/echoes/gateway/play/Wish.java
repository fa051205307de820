package echoes.gateway.play;

import echoes.contracts.command.Command;
import echoes.contracts.command.Command.Move;
import echoes.contracts.command.Offer;
import echoes.contracts.map.Direction;
import echoes.eventsourcing.Refusal;
import echoes.view.Exits;
import echoes.view.RunView;
import java.util.Optional;

/** What a request asks for. A compass direction becomes a command only once the state that it answers is known. */
sealed interface Wish {
    String type();

    Optional<Command> in(RunView view);

    default Refusal whyNot(RunView view) {
        return view.phase().refuse(type());
    }

    record Exactly(Command command) implements Wish {
        @Override
        public String type() {
            return command.type();
        }

        @Override
        public Optional<Command> in(RunView view) {
            return Optional.of(command);
        }
    }

    record Toward(Direction direction) implements Wish {
        @Override
        public String type() {
            return "move";
        }

        @Override
        public Optional<Command> in(RunView view) {
            return Exits.toward(view, direction).map(Move::new);
        }

        @Override
        public Refusal whyNot(RunView view) {
            return view.phase().hasExits() ? Offer.noSuchExit(direction.name()) : Wish.super.whyNot(view);
        }
    }
}
