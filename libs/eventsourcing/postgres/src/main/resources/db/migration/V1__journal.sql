-- A deciding service keeps its own events here, with the other services' events that it folds.
-- The gateway keeps every event. The key is what fences a stale writer.
create table journal (
    run_id         uuid        not null,
    time           timestamptz not null,
    seq            int         not null,
    cause          int         not null,
    schema_version int         not null,
    rules_version  int         not null,
    source         text        not null,
    type           text        not null,
    next           text,
    command        text,
    folded_by      text        not null,
    previous       text        not null,
    traceparent    text        not null,
    body           bytea       not null,
    primary key (run_id, seq)
);

-- run_id and seq are null for a record that could not be read.
-- The id is a hash of the record, since a record can come twice, and offsets are used again after Kafka loses data.
create table parked (
    id            text        primary key,
    topic         text        not null,
    partition     int         not null,
    "offset"      bigint      not null,
    run_id        uuid,
    seq           int,
    key           bytea,
    header_names  bytea[]     not null,
    header_values bytea[]     not null,
    value         bytea,
    reason        text        not null,
    parked_at     timestamptz not null default now(),
    resend        boolean     not null default false
);
create index parked_by_run on parked (run_id, seq);
create index parked_to_resend on parked (run_id, seq) where resend;

-- One row, which operators write and the service reads every second.
-- While halted, the service stays away from Kafka. Halts are counted, so that it cannot miss a short one.
create table maintenance (
    notice text,
    halted boolean not null,
    halts  int     not null
);
insert into maintenance values (null, false, 0);
