-- The views of an export, on which all others are built. Those in the schema `input` are not for users.

-- From the opening command, since to read any event's data is to unpack all of the file's.
create table input.runs as
select run_id, started_at, opening ->> 'player' as player, opening ->> 'origin' as origin,
       opening ->> '$.parent.run' as parent_run, (opening ->> '$.parent.seq')::integer as parent_seq
from (select distinct subject as run_id from input.records where seq is not null)
left join (select subject as run_id, time as started_at, command::json as opening from input.records where seq = 1) using (run_id);

-- The selected runs' events, of any type and time. A fork with no recorded parent inherited all that is not later than its start.
create view input.events as
select subject as run_id, seq, time, type, replace(source, '/echoes/', '') as service,
       input.upcast(type, schemaversion, data)::json as data,
       command::json as command, cause, next, rulesversion, schemaversion, traceparent,
       coalesce(origin = 'fork' and seq > 1 and coalesce(seq <= parent_seq, time <= started_at), false) as inherited
from input.records join input.runs on subject = run_id
where input.wants_run(run_id, player, origin);

create view all_events as from input.events where input.wants_event(type, time);

create view events as select * exclude (inherited) from all_events where not inherited;

create view gamedata as
select gamedata, upcast_gamedata(data)::json as data from (select distinct id as gamedata, data from input.records where seq is null);
