package echoes.cli.operations;

import echoes.contracts.Json;
import echoes.eventsourcing.postgres.ParkedRecord;
import echoes.operations.ParkedRecords;
import echoes.tools.ToolFailure;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "parked", description = "Lists, shows, resends or discards the records that services have set aside.")
final class ParkedCommand implements Callable<Integer> {
    enum Action {
        LIST,
        SHOW,
        RESEND,
        DISCARD
    }

    private static final String ROW = "%-16s  %-7s  %-15s  %-36s  %5s  %-20s  %s%n";

    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "ACTION",
            description = "list (the default), show, resend or discard.")
    Action action = Action.LIST;

    @Parameters(index = "1..*", paramLabel = "ID", description = "Records, as list names them.")
    List<String> ids = new ArrayList<>();

    @Option(names = "--all", description = "Every parked record, in place of ids.")
    boolean all;

    @Option(names = "--json", description = "Lists as one JSON array.")
    boolean json;

    @Mixin
    InstallationOptions target;

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (action == Action.LIST ? !ids.isEmpty() : all == !ids.isEmpty()) {
            throw new ToolFailure("list takes no id, and show, resend and discard take either ids or --all");
        }
        return target.run(installation -> {
            ParkedRecords parked = new ParkedRecords(installation);
            List<String> chosen = all ? parked.ids() : ids.stream().distinct().toList();
            switch (action) {
                case LIST -> list(parked);
                case SHOW ->
                    System.out.println(
                            Json.MAPPER.writerWithDefaultPrettyPrinter().writeValueAsString(parked.show(chosen)));
                case RESEND ->
                    System.out.printf(
                            "Resent %,d records; %,d are parked again%n", chosen.size(), parked.resend(chosen));
                case DISCARD -> {
                    parked.discard(chosen);
                    System.out.printf("Discarded %,d records%n", chosen.size());
                }
            }
        });
    }

    private void list(ParkedRecords parked) throws IOException {
        List<ParkedRecord> records = parked.oldest();
        if (json) {
            System.out.println(Json.MAPPER.writeValueAsString(records));
        } else if (records.isEmpty()) {
            System.out.println("Nothing is parked");
        } else {
            System.out.printf(ROW, "ID", "SERVICE", "TOPIC", "RUN", "SEQ", "PARKED", "REASON");
            for (ParkedRecord record : records) {
                // A reason may quote the record, which must not be able to steer the terminal.
                String reason = record.reason().replaceAll("[\\p{Cc}\\p{Cf}]+", " ");
                System.out.printf(
                        ROW,
                        record.id(),
                        record.service(),
                        record.topic(),
                        Objects.toString(record.runId(), "-"),
                        Objects.toString(record.seq(), "-"),
                        record.parkedAt(),
                        reason);
            }
        }
        if (records.size() == ParkedRecords.MAX_LISTED) {
            System.err.printf("These are the oldest %,d of %,d%n", records.size(), parked.count());
        }
    }
}
