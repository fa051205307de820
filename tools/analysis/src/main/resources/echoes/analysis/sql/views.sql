-- The views that are not generated from the contracts. They are described in docs/analysis.md.

create view commands as
select run_id, seq, time, command ->> 'type' as type, command from events where command is not null;

create view runs as
select run_id, player, origin, seed, ship, town_preset, gamedata, started.time as started_at, last_at,
       round(epoch(last_at - started.time) / 60, 2) as minutes, events, actions, ending, score, clock / 168 as weeks,
       started.parent.run as parent_run, started.parent.seq as parent_seq
from (select run_id, max(time) as last_at, count(*) as events, count(command) filter (seq > 1) as actions
      from events group by run_id)
left join input.run_started as started using (run_id)
left join run_ended using (run_id);

create view places as
select run_id, zone.id as place, zone.name, zone.kind, zone.id as zone, 'sea' as map
from (select run_id, unnest(chart.zones) as zone from input.chart_generated)
union all
select run_id, node.id, node.name, node.kind, zone, 'town'
from (select run_id, town.zone, unnest(town.nodes) as node from input.town_generated);

-- A fight that was forked half-way is the fork's too, once the fork has ended it.
create view fights as
select met.run_id, met.seq, met.time, met.place, met.occasion, met.danger_level, met.enemy, met.hp as hp_before,
       ended.result, ended.hp as hp_after, ended.seq as ended_seq
from input.encounter_triggered as met
asof left join (from input.combat_ended where input.wants_event('CombatEnded', time)) as ended
    on met.run_id = ended.run_id and met.seq < ended.seq
where input.wants_event('EncounterTriggered', met.time) and not (met.inherited and coalesce(ended.inherited, true));

create view encounter_rolls as
select run_id, seq, time, place, occasion, danger_level, rate, false as ambushed from encounter_avoided
union all
select run_id, seq, time, place, occasion, danger_level, rate, true from encounter_triggered
where occasion not in ('patrol', 'guardian');
