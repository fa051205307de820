-- The views of an export, on which all others are built.

create view events as
select subject as run_id, seq, time, type, replace(source, '/echoes/', '') as service, data::json as data,
       command::json as command, cause, next, rulesversion, schemaversion, traceparent
from export_file where seq is not null;

create view gamedata as select distinct id as gamedata, data::json as data from export_file where seq is null;
