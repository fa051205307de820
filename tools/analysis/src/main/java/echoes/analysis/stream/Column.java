package echoes.analysis.stream;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The CloudEvents attributes of an event, and its data: the columns of every format of export, in order. */
public enum Column {
    ID("`<run id>:<seq>`, or the hash of game data"),
    SOURCE("`/echoes/` and the service that wrote it"),
    TYPE("The name of the event"),
    SUBJECT("The run's id"),
    TIME("When the command that led to it was received"),
    SEQ("Its place in the run: 1, 2, 3, ... with no gap"),
    SCHEMAVERSION("The version of its data's schema"),
    RULESVERSION("The version of the rule code that decided it"),
    CAUSE("The seq that its decision follows"),
    NEXT("On the last event of a decision: the service that may write next, `input` or `nobody`"),
    COMMAND("On the first event of a decision on a command: that command, as JSON"),
    FOLDEDBY("The services that fold it, separated by commas"),
    PREVIOUS("For each service, the latest earlier seq that it folds"),
    TRACEPARENT("The W3C trace context of the command"),
    DATA("The event's own fields, as JSON");

    public static final List<Column> ALL = List.of(values());

    private static final Map<String, Column> BY_KEY =
            ALL.stream().collect(Collectors.toMap(Column::key, column -> column));

    private final String key = name().toLowerCase(Locale.ROOT);
    private final String meaning;

    Column(String meaning) {
        this.meaning = meaning;
    }

    static @Nullable Column withKey(String key) {
        return BY_KEY.get(key);
    }

    public String key() {
        return key;
    }

    public String meaning() {
        return meaning;
    }

    public boolean isNumber() {
        return this == SEQ || this == SCHEMAVERSION || this == RULESVERSION || this == CAUSE;
    }

    /** In a Parquet export, as DuckDB names it. */
    public String sqlType() {
        return isNumber() ? "INTEGER" : this == TIME ? "TIMESTAMP WITH TIME ZONE" : "VARCHAR";
    }

    public boolean isOptional() {
        return this == NEXT || this == COMMAND;
    }
}
