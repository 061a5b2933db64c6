/** A Copy button takes a whole listing, or one run of a change's + lines. */
export async function copyListing(button: Element): Promise<void> {
  const parts = button
    .closest('.run, .listing')
    ?.querySelectorAll('ins, .whole');
  const code = [...(parts ?? [])].map((part) => part.textContent).join('');
  button.textContent = (await copy(code)) ? 'Copied' : 'Select it and copy';
  setTimeout(() => (button.textContent = 'Copy'), 2000);
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // A school's own server is often plain http, which has no clipboard API.
    const supply = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    document.addEventListener('copy', supply, { once: true });
    const done = document.execCommand('copy');
    document.removeEventListener('copy', supply);
    return done;
  }
}
