export function CopyField({ label, text }: { label: string; text: string }) {
  return (
    <label class="field">
      {label}
      <input readOnly value={text} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}
