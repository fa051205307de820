import type { ShipClass } from '../api/types';
import { Figures } from '../ui/Figures';

const POINTS_OF_SAIL = ['Astern', 'Quarter', 'Abeam', 'Bow', 'Ahead'];

export function Shipyard({
  ships,
  chosen,
  onChoose,
}: {
  ships: ShipClass[];
  chosen: string;
  onChoose: (id: string) => void;
}) {
  const ship = ships.find(({ id }) => id === chosen);
  const figure = (weeks: number) => Math.round(weeks * 100) / 100;
  return (
    <fieldset class="shipyard">
      <legend class="unseen">Ship</legend>
      {ships.map(({ id, name, image }) => (
        <label key={id}>
          <input type="radio" name="ship" checked={id === chosen} onChange={() => onChoose(id)} />
          <img src={image} alt="" />
          {name}
        </label>
      ))}
      {ship && (
        <div>
          <p>{ship.description}</p>
          <small class="aside">Weeks for a passage, by where the wind comes from:</small>
          <Figures
            of={{
              ...Object.fromEntries(
                ship.passage_weeks.map((weeks, points) => [POINTS_OF_SAIL[points] ?? '', figure(weeks)]),
              ),
              Storm: `+${figure(ship.storm_weeks)}`,
              Calm: figure(ship.calm_weeks),
            }}
          />
        </div>
      )}
    </fieldset>
  );
}
