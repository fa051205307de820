-- What the report's page and charts share. `shown` has the runs that are reported on.

create macro grouped(n) as format('{:,}', n::bigint);
create macro percent(part, whole) as format('{:.0f}%', 100 * part / nullif(whole, 0));
create macro share(part, whole) as grouped(part) || ' (' || percent(part, whole) || ')';

create table shown_fights as from fights semi join shown using (run_id);
create table shown_voyages as select run_id, wind_effect, hours from voyage_started semi join shown using (run_id);

create view scope as
select count(*) as runs, (select count(*) from every_run) - count(*) as left_out,
       min(started_at)::date::varchar as first, max(started_at)::date::varchar as last,
       string_agg(distinct origin, ', ' order by origin) as origins
from shown;

create view figures as
select grouped(count(*)) as "Runs",
       grouped(count(distinct player) filter (origin = 'human')) as "People",
       percent(count(*) filter (ending = 'won'), count(ending)) as "Won, of finished runs",
       format('{:.0f} min', median(minutes) filter (ending is not null)) as "Median finished run",
       grouped(sum(events)) as "Events"
from shown
