-- How many partitions each event topic had when this service first saw it. A topic that is made anew has a new id.
create table topic_layout (
    topic_id   text primary key,
    partitions int  not null
);
