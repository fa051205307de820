create table account (
    id          uuid        primary key,
    created_at  timestamptz not null,
    current_run uuid
);

create table sign_in (
    token_hash text        primary key,
    account    uuid        not null references account on delete cascade,
    created_at timestamptz not null
);

create table run_summary (
    id         uuid        primary key,
    player     uuid        not null,
    started_at timestamptz not null,
    ending     text,
    score      int
);

create index run_summary_by_player on run_summary (player, started_at desc);
