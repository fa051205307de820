-- The report's charts, in order. Each is a title, what its axis measures, a caption and a query; see Chart.java.

-- # Funnel [runs]
-- How far runs get, as a share of those that began.
with reached as (
    select ending, relics_needed, count(seq) filter (type = 'PlayerLanded') as landings,
           count(seq) filter (type = 'ExpeditionEntered') as expeditions, count(seq) filter (type = 'RelicTaken') as relics
    from shown left join gamedata_player using (gamedata)
    left join (select run_id, seq, type from all_events where type in ('PlayerLanded', 'ExpeditionEntered', 'RelicTaken')) using (run_id)
    group by run_id, ending, relics_needed)
select label, value, share(value, (select count(*) from shown)) as note
from (select unnest(['Began', 'Landed', 'Explored a ruin', 'Took a relic', 'Took enough relics', 'Won']) as label,
             unnest([count(*), count(*) filter (landings > 0), count(*) filter (expeditions > 0), count(*) filter (relics > 0),
                     if(count(relics_needed) = count(*), count(*) filter (relics >= relics_needed), null),
                     count(*) filter (ending = 'won')]) as value
      from reached)
where value is not null;

-- # How runs end [runs]
-- Buried is away from the Haven at the eruption. Escaped is home, with too few relics.
select coalesce(ending, 'not finished') as label, count(*) as value, share(value, sum(value) over ()) as note
from shown group by label order by value desc, label;

-- # What players die to [deaths]
-- The twelve enemies with the most kills, and how many of their fights end that way.
select coalesce(any_value(foe.name), enemy) as label, count(*) filter (result = 'died') as value,
       format('{} in {} fights', grouped(value), grouped(count(*))) as note
from shown_fights join shown using (run_id)
left join gamedata_enemies as foe on foe.gamedata = shown.gamedata and foe.id = enemy
group by enemy having value > 0 order by value desc, label limit 12;

-- # Where players die [deaths]
-- The twelve kinds of place with the most deaths in a fight. Inside is on an expedition there.
select replace(kind, '_', ' ') || case when occasion in ('patrol', 'guardian') then ' (inside)' when map = 'sea' then ' (at sea)' else '' end as label,
       count(*) as value, share(value, sum(value) over ()) as note
from shown_fights join places using (run_id, place) where result = 'died'
group by label order by value desc, label limit 12;

-- # Encounter rates [% of rolls]
-- Bars are observed, thick marks configured. The thin line is the 95% interval, which should usually cross the mark.
with rolls as (select rate, count(*) as n, avg(ambushed::int) as p from encounter_rolls semi join shown using (run_id) group by rate)
select format('{:g}% configured', round(100 * rate, 2)) as label, 100 * p as value, 100 * rate as mark,
       100 * wilson(p, n, -1) as low, 100 * wilson(p, n, 1) as high, format('{:.1f}% of {} rolls', 100 * p, grouped(n)) as note
from rolls order by rate;

-- # Use of the wind [% of passages]
-- Passages by their heading. The mark is the share that headings drawn at random would have.
select replace(wind_effect, 'cross', 'across') || ' the wind' as label, 100 * count(*) / sum(count(*)) over () as value,
       case wind_effect when 'cross' then 600 / 8 else 100 / 8 end as mark, share(count(*), sum(count(*)) over ()) as note
from shown_passages group by wind_effect order by wind_effect desc;

-- # Wins by use of the wind [% won]
-- Finished runs of four passages or more, by how many of the first four went with the wind. Every run is judged on the same four, so its length does not choose its bar. The line is the 95% interval: where lines overlap much, the bars may differ by chance.
with opening as (from shown_passages qualify row_number() over (partition by run_id order by seq) <= 4),
     sailed as (select run_id, count(*) filter (wind_effect = 'with') as fair from opening group by run_id having count(*) = 4),
     wins as (select fair, count(*) as n, avg((ending = 'won')::int) as p
              from sailed join shown using (run_id) where ending is not null group by fair)
select format('{} of the first 4', fair) as label, 100 * p as value, 100 * wilson(p, n, -1) as low, 100 * wilson(p, n, 1) as high,
       format('{} of {} runs', percent(p, 1), grouped(n)) as note
from wins order by fair;

-- # Run length in minutes [runs]
-- Finished runs, from the first action to the last, pauses included. A simulated run has an assumed pace.
select case step when 60 then '60 or more' else format('{} to {}', step, step + 5) end as label,
       count(run_id) as value, share(value, sum(value) over ()) as note
from range(0, 61, 5) as steps (step) left join shown on ending is not null and least(floor(minutes / 5) * 5, 60) = step
where step <= (select max(minutes) from shown where ending is not null) group by step order by step;

-- # Run length in game weeks [runs]
-- Finished runs, by the week in which they ended.
select format('{} to {}', step, step + 4) as label, count(run_id) as value, share(value, sum(value) over ()) as note
from range(0, (select max(weeks)::int + 1 from shown), 4) as steps (step) left join shown on floor(weeks / 4) * 4 = step
group by step order by step;

-- # Returning players [people]
-- People who came back, as a share of all who played. Days are in UTC.
with people as (select count(*) as runs, count(distinct started_at::date) as days, max(started_at) - min(started_at) as span
                from shown where origin = 'human' group by player)
select label, value, share(value, (select count(*) from people)) as note
from (select unnest(['Played', 'Began a second run', 'Began five runs', 'Began one on another day', 'Began one a week later']) as label,
             unnest([count(*), count(*) filter (runs > 1), count(*) filter (runs > 4), count(*) filter (days > 1),
                     count(*) filter (span >= interval 7 days)]) as value
      from people);
