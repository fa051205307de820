import { useSignal } from '@preact/signals';

const FIELDS = {
  name: { label: 'Name', type: 'text', autocomplete: 'username' },
  password: { label: 'Password', type: 'password', autocomplete: 'current-password' },
  newPassword: { label: 'New password', type: 'password', autocomplete: 'new-password' },
  recovery_code: { label: 'Recovery code', type: 'text', autocomplete: 'off' },
} as const;

interface Props {
  fields: (keyof typeof FIELDS)[];
  action: string;
  onSubmit: (values: Record<string, FormDataEntryValue>) => Promise<unknown>;
}

/** A refusal is shown in the form, since notices lie behind an open dialog. */
export function Form({ fields, action, onSubmit }: Props) {
  const refusal = useSignal('');
  const waiting = useSignal(false);

  function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    waiting.value = true;
    refusal.value = '';
    onSubmit(Object.fromEntries(new FormData(event.currentTarget)))
      .catch((error: unknown) => (refusal.value = error instanceof Error ? error.message : String(error)))
      .finally(() => (waiting.value = false));
  }

  return (
    <form class="account-form" aria-label={action} onSubmit={submit}>
      {fields.map((field) => {
        const { label, ...input } = FIELDS[field];
        return (
          <label key={field} class="field">
            {label}
            <input {...input} name={field === 'newPassword' ? 'password' : field} required />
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
