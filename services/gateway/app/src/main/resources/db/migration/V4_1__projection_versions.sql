-- One row for each projection. The table "rebuild" is from now on only the lock that their writers take.
create table projection (
    name     text   primary key,
    -- The version of the rows that queries read, or 0 before the first has been built.
    version  int    not null,
    -- The version that is being folded. The same version is rebuilt in place, and a newer one in the tables named *_next.
    building int,
    -- The event types, besides a run's start and end, that the newest version folds. Older replicas look out for them.
    triggers text   not null default '',
    -- How far the latest rebuild has got, in the order of run ids.
    reached  uuid   not null default '00000000-0000-0000-0000-000000000000',
    runs     bigint not null default 0,
    -- The runs whose rows the database would not take, and which that rebuild has passed over.
    rejected uuid[] not null default '{}'
);
insert into projection (name, version) values ('run_summary', 1), ('ranking', 1);

-- The runs that a replica has seen change while it lacked the projection's newest version. One that has it folds them again.
create table stale_run (
    projection text not null,
    run        uuid not null,
    primary key (projection, run)
);

create procedure create_next_table(live text) language plpgsql set search_path = gateway set client_min_messages = warning as $$
begin
    execute format('drop table if exists %I', live || '_next');
    execute format('create table %I (like %I including all)', live || '_next', live);
end $$;

-- Puts the next table in the live one's place. Its indexes take the old ones' names, which later migrations may use.
-- Queries queue behind a wait for the table's lock, so it soon gives up, as it must during a backup, and is called again.
create procedure switch_to_next_table(live text) language plpgsql set search_path = gateway set lock_timeout = '200ms' as $$
declare
    renames text[];
    rename  text;
begin
    -- An index that a migration has added since the next table was made is created now.
    select coalesce(array_agg(case when new.indexname is null then old.indexdef
                              else format('alter index %I rename to %I', new.indexname, old.indexname) end), '{}')
    into renames
    from pg_indexes old left join pg_indexes new
        on (new.schemaname, new.tablename) = (old.schemaname, live || '_next')
        and split_part(new.indexdef, ' USING ', 2) = split_part(old.indexdef, ' USING ', 2)
    where (old.schemaname, old.tablename) = ('gateway', live);
    execute format('drop table %I', live);
    execute format('alter table %I rename to %I', live || '_next', live);
    foreach rename in array renames loop
        execute rename;
    end loop;
end $$;
