-- A token's last use, to within a day. Those that exist count as used now.
alter table sign_in add used_at timestamptz not null default now();

-- When current_run was chosen, so that a run that never opens stops being current.
alter table account add current_since timestamptz;

-- A fork that has been begun and is not yet published whole. Any gateway takes it up again at retry_at.
create table pending_fork (
    run      uuid        primary key,
    parent   uuid        not null,
    seq      int         not null,
    player   uuid        not null,
    begun_at timestamptz not null,
    retry_at timestamptz not null
);

-- The events that an account or an address has stored in a day. holder is a hash, and past days are deleted.
create table allowance (
    holder text   primary key,
    day    text   not null,
    used   bigint not null
);

-- The runs whose lines the database would not take, and which the rebuild has passed over.
alter table rebuild add rejected uuid[] not null default '{}';
