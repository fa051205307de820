import { post } from '../api/http';
import { isRefusal, reworded } from '../api/problems';
import { beSomeone } from '../play/session';
import type { Values } from './Form';
import type { Named, NewCode } from './types';

/**
 * A request whose answer was lost is refused when it is sent again, as it has been carried out. The new password
 * then works, and gets the player the recovery code that they never saw. If it does not, the refusal stands.
 */
const ifDoneAlready = (code: string, finish: () => Promise<NewCode>) => async (refusal: unknown) => {
  if (!isRefusal(refusal, code)) throw refusal;
  return finish().catch((error: unknown) => {
    throw isRefusal(error, 'wrong_credentials') ? refusal : error;
  });
};

const NOT_YOUR_PASSWORD = reworded({ wrong_credentials: 'That is not your password.' });

const setPassword = (password?: string, new_password?: string) =>
  post<NewCode>('/api/auth/password', { password, new_password });

export const signIn = ({ name, password }: Values) =>
  post('/api/auth/login', { name, password }).catch(
    reworded({ wrong_credentials: 'That name and password do not match.' }),
  );

export const makeCode = ({ password }: Values) =>
  post<NewCode>('/api/auth/recovery-code', { password }).catch(NOT_YOUR_PASSWORD);

export const changePassword = ({ password, new_password }: Values) =>
  setPassword(password, new_password)
    .catch(ifDoneAlready('wrong_credentials', () => setPassword(new_password, new_password)))
    .catch(NOT_YOUR_PASSWORD);

export async function register({ name, new_password: password }: Values) {
  await beSomeone();
  const named = post<Named>('/api/auth/register', { name, password });
  // Where a provider signs players in, there is no password and no code.
  return password ? named.catch(ifDoneAlready('already_named', () => makeCode({ password }))) : named;
}

export const recover = ({ name, recovery_code, new_password: password }: Values) =>
  post<NewCode>('/api/auth/recover', { name, recovery_code, password })
    .catch(
      ifDoneAlready('wrong_credentials', () => signIn({ name, password }).then(() => setPassword(password, password))),
    )
    .catch(reworded({ wrong_credentials: 'That name and recovery code do not match.' }));

export const deleteAccount = ({ password }: Values) =>
  post('/api/account/delete', { password }).catch(NOT_YOUR_PASSWORD);
