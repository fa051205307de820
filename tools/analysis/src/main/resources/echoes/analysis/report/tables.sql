-- What the report's page and charts share. `shown` has the runs that are reported on.

create macro grouped(n) as format('{:,}', n::bigint);
create macro percent(part, whole) as format('{:.0f}%', 100 * part / nullif(whole, 0));
create macro share(part, whole) as grouped(part) || ' (' || percent(part, whole) || ')';

-- An end of Wilson's 95% interval for a share p of n: the low one for a side of -1, and the high one for 1.
create macro wilson(p, n, side) as (p + 1.92 / n + side * 1.96 * sqrt(p * (1 - p) / n + 0.96 / n / n)) / (1 + 3.84 / n);

create table shown_fights as from fights semi join shown using (run_id);
create table shown_passages as select run_id, seq, wind_effect from voyage_started semi join shown using (run_id);

-- `simulate` plays as the player whose id is all zeros, and makes up its times.
create macro is_simulated(player) as player = '00000000-0000-0000-0000-000000000000';

create view scope as
select count(*) as runs, count(*) filter (is_simulated(player)) as simulated,
       (select count(origin) from every_run) - count(*) as other_origin,
       (select count(*) from every_run where origin is null) as begun_earlier,
       (select count(*) from (select run_id from all_events semi join shown using (run_id) group by run_id having count(*) < max(seq))) as with_gaps,
       (min(started_at) filter (not is_simulated(player)))::date::varchar as first,
       (max(started_at) filter (not is_simulated(player)))::date::varchar as last,
       string_agg(distinct origin, ', ' order by origin) as origins
from shown;

create view figures as
select grouped(count(*)) as "Runs",
       grouped(count(distinct player) filter (origin = 'human')) as "People",
       percent(count(*) filter (ending = 'won'), count(ending)) as "Won, of finished runs",
       format('{:.0f} min', median(minutes) filter (ending is not null)) as "Median finished run",
       grouped(sum(events)) as "Events"
from shown
