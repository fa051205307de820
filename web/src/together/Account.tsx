import { useSignal } from '@preact/signals';
import { post } from '../api/http';
import type { Session } from '../api/types';
import { complain } from '../play/notices';
import { askSession } from '../play/session';
import { Sheet } from '../ui/Dialog';
import { CopyField } from './CopyField';
import { changePassword, deleteAccount, makeCode, recover, register, signIn } from './credentials';
import { Form, type Values } from './Form';

/** Nothing of the last player may stay on the screen or in the tab. */
function startAfresh() {
  sessionStorage.clear();
  location.assign('/');
}

export function Account({ session, onClose }: { session: Session; onClose: () => void }) {
  const code = useSignal<{ text: string; then: () => void }>();
  const recovering = useSignal(false);

  /** Sends a form, shows the recovery code that comes back, if one does, and then goes on. */
  const showingCode =
    (send: (values: Values) => Promise<{ recovery_code: string | null }>, then: () => void) =>
    async (values: Values) => {
      const { recovery_code: text } = await send(values);
      if (text) code.value = { text, then };
      else then();
    };
  const takeName = showingCode(register, onClose);

  if (code.value) {
    return (
      <Sheet title="Your account" onClose={code.value.then}>
        <p>
          Keep this code somewhere safe. It is shown only now, and is the only way to replace a lost password. Any
          earlier code no longer works.
        </p>
        <CopyField label="Recovery code" text={code.value.text} />
        <button class="primary" onClick={code.value.then}>
          I have kept it
        </button>
      </Sheet>
    );
  }
  const guest = !session.name && !session.identified;
  const hasPassword = !!session.name && !session.provider;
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
      {session.identified && !session.name && <Form fields={['name']} action="Take this name" onSubmit={takeName} />}
      {!session.provider && guest && (
        <div class="account-forms">
          <section>
            <h3>Take a name</h3>
            <p class="aside">Keep your voyages, play on any device, and sail the daily voyage.</p>
            <Form fields={['name', 'new_password']} action="Take this name" onSubmit={takeName} />
          </section>
          <section>
            <h3>Been here before?</h3>
            <p class="aside">Voyages that you made here as a guest are left behind.</p>
            {recovering.value ? (
              <Form
                fields={['name', 'recovery_code', 'new_password']}
                action="Replace the password"
                onSubmit={showingCode(recover, startAfresh)}
              />
            ) : (
              <>
                <Form
                  fields={['name', 'password']}
                  action="Sign in"
                  onSubmit={(values) => signIn(values).then(startAfresh)}
                />
                <button onClick={() => (recovering.value = true)}>Lost your password?</button>
              </>
            )}
          </section>
        </div>
      )}
      {!guest && <button onClick={() => void post('/api/auth/logout').then(startAfresh, complain)}>Sign out</button>}
      {hasPassword && (
        <div class="account-forms">
          <section>
            <h3>Your password</h3>
            <p class="aside">A change signs you out everywhere else, and gives you a new recovery code.</p>
            <Form
              fields={['password', 'new_password']}
              action="Change the password"
              onSubmit={showingCode(changePassword, onClose)}
            />
          </section>
          <section>
            <h3>Your recovery code</h3>
            <p class="aside">If you have lost it, or never saw it, make another. The old one stops working.</p>
            <Form fields={['password']} action="Make a new code" onSubmit={showingCode(makeCode, onClose)} />
          </section>
        </div>
      )}
      {session.signed_in && <OwnData needsPassword={hasPassword} />}
    </Sheet>
  );
}

function OwnData({ needsPassword }: { needsPassword: boolean }) {
  return (
    <>
      <h3>Your data</h3>
      <p>
        {/* The browser does not say why a download failed, so the page checks the likeliest cause. */}
        <a href="/api/account/export" download onClick={() => void askSession().catch(complain)}>
          Download your data
        </a>
      </p>
      <details>
        <summary>Delete your account</summary>
        <p>This cannot be undone. Ranked voyages stay on the boards, with no name, unless you take them off first.</p>
        <Form
          fields={needsPassword ? ['password'] : []}
          action="Delete for good"
          onSubmit={(values) => deleteAccount(values).then(startAfresh)}
        />
      </details>
    </>
  );
}
