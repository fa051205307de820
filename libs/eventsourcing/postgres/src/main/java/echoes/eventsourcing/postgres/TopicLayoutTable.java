package echoes.eventsourcing.postgres;

import echoes.eventsourcing.kafka.Topics;

/** The {@code topic_layout} table, in which a service remembers how many partitions each event topic had at first. */
public record TopicLayoutTable(Sql sql) {
    private static final String REMEMBER = """
            insert into topic_layout values (?, ?)
            on conflict (topic_id) do update set partitions = topic_layout.partitions returning partitions""";

    /** Stores the count if the topic is new, and returns the stored one. */
    public int firstSeenPartitions(Topics.Layout topics) {
        return (int) sql.number(REMEMBER, topics.id(), topics.events());
    }
}
