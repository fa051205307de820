-- Every personal field is in profile or identity, and goes with its account. No event or projection has one.
create table profile (
    account       uuid primary key references account on delete cascade,
    name          text not null,
    name_key      text not null unique,
    password_hash text,
    recovery_hash text
);

create table identity (
    subject text primary key,
    account uuid not null unique references account on delete cascade
);

create table role (
    account uuid not null references account on delete cascade,
    role    text not null check (role in ('analyst', 'operator')),
    primary key (account, role)
);

-- Set on a token that an operator issued.
alter table sign_in add label text;
create index sign_in_by_account on sign_in (account);

create table share (
    run     uuid primary key,
    account uuid not null references account on delete cascade
);
create index share_by_account on share (account);

create table daily (
    day  text primary key,
    seed text not null
);

create table daily_try (
    account uuid not null references account on delete cascade,
    day     text not null,
    run     uuid not null,
    primary key (account, day)
);

-- The rest are projections. world is a hash of the seed and the game data: runs that share it share a chart.
alter table run_summary
    add origin      text,
    add ship        text,
    add daily       boolean,
    add world       text,
    add ended_at    timestamptz,
    add hours       int,
    add relics      int,
    add metres      int,
    add passages    int,
    add expeditions int,
    add fights_won  int,
    add route       json;
create index run_summary_by_world on run_summary (world, ended_at desc) where route is not null;

-- deficit is minus the score, so that one row comparison pages through a board.
create table ranking (
    run      uuid        not null,
    board    text        not null,
    player   uuid        not null,
    deficit  int         not null,
    ended_at timestamptz not null,
    primary key (run, board)
);
create index ranking_in_order on ranking (board, deficit, ended_at, run);
create index ranking_by_player on ranking (player, board, deficit, ended_at, run);

-- A rank is a sum over the scores above, of which there are far fewer than runs.
create table score_count (
    board   text not null,
    deficit int  not null,
    runs    int  not null,
    primary key (board, deficit)
);
