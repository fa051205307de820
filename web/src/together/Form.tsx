import { useSignal } from '@preact/signals';
import { reworded, wordsFor } from '../api/problems';

const FIELDS = {
  name: { label: 'Name', type: 'text', autocomplete: 'username' },
  password: { label: 'Password', type: 'password', autocomplete: 'current-password' },
  new_password: { label: 'New password', type: 'password', autocomplete: 'new-password' },
  recovery_code: { label: 'Recovery code', type: 'text', autocomplete: 'off' },
} as const;

const PASSWORD_RULE = 'A password has 8 to 200 characters.';
const RULES: Record<keyof typeof FIELDS, string> = {
  name: 'A name has 1 to 32 visible characters.',
  password: PASSWORD_RULE,
  new_password: PASSWORD_RULE,
  recovery_code: 'A code has 24 letters and digits.',
};

export type Values = Partial<Record<keyof typeof FIELDS, string>>;

interface Props {
  fields: (keyof typeof FIELDS)[];
  action: string;
  onSubmit: (values: Values) => Promise<unknown>;
}

/** A refusal is shown in the form that it is about. */
export function Form({ fields, action, onSubmit }: Props) {
  const refusal = useSignal('');
  const waiting = useSignal(false);
  const rules = [...new Set(fields.map((field) => RULES[field]))].join(' ');

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    waiting.value = true;
    refusal.value = '';
    onSubmit(Object.fromEntries(new FormData(event.currentTarget)))
      .catch(reworded({ invalid_field: rules }))
      .catch((error: unknown) => (refusal.value = wordsFor(error)))
      .finally(() => (waiting.value = false));
  }

  return (
    <form class="account-form" aria-label={action} onSubmit={submit}>
      {fields.map((field) => {
        const { label, ...input } = FIELDS[field];
        return (
          <label key={field} class="field">
            {label}
            <input {...input} name={field} required />
          </label>
        );
      })}
      <p role="alert">{refusal.value}</p>
      <button class="primary" disabled={waiting.value}>
        {action}
      </button>
    </form>
  );
}
