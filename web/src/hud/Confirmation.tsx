import { question } from '../play/actions';
import { Dialog } from '../ui/Dialog';

export function Confirmation() {
  if (!question.value) return null;
  const { action, answer } = question.value;
  return (
    <Dialog title={action.label} onClose={() => answer(false)}>
      <p>{action.warning}</p>
      <div class="buttons">
        <button onClick={() => answer(false)}>Cancel</button>
        <button class="primary" onClick={() => answer(true)}>
          Confirm
        </button>
      </div>
    </Dialog>
  );
}
