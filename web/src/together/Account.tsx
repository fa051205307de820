import { useSignal } from '@preact/signals';
import { post } from '../api/http';
import type { Session } from '../api/types';
import { complain } from '../play/notices';
import { Sheet } from '../ui/Dialog';
import { Form } from './Form';
import { beSomeone } from '../play/session';
import { CopyField } from './Share';
import type { Named } from './types';

/** Nothing of the last player may stay on the screen or in the tab. */
function startAfresh() {
  sessionStorage.clear();
  location.assign('/');
}

export function Account({ session, onClose }: { session: Session; onClose: () => void }) {
  const code = useSignal<{ text: string; then: () => void }>();
  const recovering = useSignal(false);

  async function register(values: object) {
    await beSomeone();
    const named = await post<Named>('/api/auth/register', values);
    if (named?.recovery_code) code.value = { text: named.recovery_code, then: onClose };
    else onClose();
  }

  async function recover(values: object) {
    const recovered = await post<Named>('/api/auth/recover', values);
    code.value = { text: recovered?.recovery_code ?? '', then: startAfresh };
  }

  if (code.value) {
    return (
      <Sheet title="Your account" onClose={code.value.then}>
        <p>Keep this code somewhere safe. It is shown only now, and is the only way to replace a lost password.</p>
        <CopyField label="Recovery code" text={code.value.text} />
        <button class="primary" onClick={code.value.then}>
          I have kept it
        </button>
      </Sheet>
    );
  }
  const guest = !session.name && !session.identified;
  return (
    <Sheet title="Your account" onClose={onClose}>
      {session.name && (
        <p>
          You are <bdi>{session.name}</bdi>.
        </p>
      )}
      {session.provider && guest && (
        <p>
          <a href="/api/auth/oidc">Sign in</a> to keep your voyages and play on any device.
        </p>
      )}
      {session.identified && !session.name && <Form fields={['name']} action="Take this name" onSubmit={register} />}
      {!session.provider && guest && (
        <div class="account-forms">
          <section>
            <h3>Take a name</h3>
            <p class="aside">Keep your voyages, play on any device, and sail the daily voyage.</p>
            <Form fields={['name', 'newPassword']} action="Take this name" onSubmit={register} />
          </section>
          <section>
            <h3>Been here before?</h3>
            <p class="aside">Voyages that you made here as a guest are left behind.</p>
            {recovering.value ? (
              <Form
                fields={['name', 'recovery_code', 'newPassword']}
                action="Replace the password"
                onSubmit={recover}
              />
            ) : (
              <>
                <Form
                  fields={['name', 'password']}
                  action="Sign in"
                  onSubmit={(values) => post('/api/auth/login', values).then(startAfresh)}
                />
                <button onClick={() => (recovering.value = true)}>Lost your password?</button>
              </>
            )}
          </section>
        </div>
      )}
      {!guest && <button onClick={() => void post('/api/auth/logout').then(startAfresh, complain)}>Sign out</button>}
      {session.signed_in && <OwnData needsPassword={!!session.name && !session.provider} />}
    </Sheet>
  );
}

function OwnData({ needsPassword }: { needsPassword: boolean }) {
  return (
    <>
      <h3>Your data</h3>
      <p>
        <a href="/api/account/export" download>
          Download your data
        </a>
      </p>
      <details>
        <summary>Delete your account</summary>
        <p>This cannot be undone. Ranked voyages stay on the boards, with no name.</p>
        <Form
          fields={needsPassword ? ['password'] : []}
          action="Delete for good"
          onSubmit={(values) => post('/api/account/delete', values).then(startAfresh)}
        />
      </details>
    </>
  );
}
