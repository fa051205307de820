-- At most one row: how far the latest rebuild of the projections has got, in the order of run ids.
create table rebuild (
    reached  uuid    not null default '00000000-0000-0000-0000-000000000000',
    runs     bigint  not null default 0,
    finished boolean not null default false
);
