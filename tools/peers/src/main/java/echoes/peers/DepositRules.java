package echoes.peers;

import static java.nio.charset.StandardCharsets.UTF_8;

import echoes.eventsourcing.Catalogue;
import echoes.eventsourcing.Decider;
import echoes.eventsourcing.Decision;
import echoes.eventsourcing.NextWriter;
import echoes.eventsourcing.Refusal;
import java.time.Instant;
import java.util.List;

/** The benchmark's rules, for our runtime. A command is a number of events, and a state their sum. */
final class DepositRules
        implements Decider<DepositRules.Account, DepositRules.Deposit, Deposited>,
                Catalogue<DepositRules.Deposit, Deposited> {
    record Account(long balance) {}

    public record Deposit(String account, int events) {}

    @Override
    public String name() {
        return "accounts";
    }

    @Override
    public int rulesVersion() {
        return 1;
    }

    @Override
    public Account begin(Deposited first) {
        return new Account(first.amount());
    }

    @Override
    public Account evolve(Account account, Deposited event, Instant at) {
        return new Account(account.balance + event.amount());
    }

    @Override
    public Decision.Accepted<Deposited> onHandover(Account account) {
        throw new IllegalStateException("No run is handed over to these rules");
    }

    @Override
    public Decision<Deposited> open(Deposit command) {
        return decide(new Account(0), command, Instant.EPOCH);
    }

    @Override
    public Decision<Deposited> decide(Account account, Deposit command, Instant at) {
        return command.events == 0
                ? new Decision.Refused<>(new Refusal("balance", Long.toString(account.balance)))
                : new Decision.Accepted<>(Deposited.several(command.account, command.events), NextWriter.INPUT);
    }

    @Override
    public String typeOf(Deposited event) {
        return "Deposited";
    }

    @Override
    public int schemaVersionOf(Deposited event) {
        return 1;
    }

    @Override
    public List<String> foldedBy(Deposited event) {
        return List.of();
    }

    @Override
    public byte[] encode(Deposited event) {
        return Deposited.write(event);
    }

    @Override
    public Deposited decode(String type, int schemaVersion, byte[] body) {
        return Deposited.read(body, Deposited.class);
    }

    @Override
    public Deposit decodeCommand(String json) {
        return Deposited.read(json.getBytes(UTF_8), Deposit.class);
    }
}
