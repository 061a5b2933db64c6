import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sandbox } from '../../../coursework/site/guardedPage';

interface GuardedFrameProps {
  /** From `guardedPage`. */
  page: string;
  /** Whether it is given the focus when it has loaded. */
  takesKeys?: boolean;
  onMessage?: (data: unknown) => void;
}

/** The one way in which a page plays a learner's code. */
export function GuardedFrame(props: GuardedFrameProps): JSX.Element {
  const { page, takesKeys = true, onMessage } = props;
  const frame = useRef<HTMLIFrameElement>(null);
  useLayoutEffect(() => {
    const listener = ({ source, data }: MessageEvent): void => {
      if (source === frame.current?.contentWindow) onMessage?.(data);
    };
    addEventListener('message', listener);
    return () => removeEventListener('message', listener);
  }, [onMessage]);

  /** Safari ignores `focus()` on the window of a frame that nobody has used. */
  function giveKeys(): void {
    if (!takesKeys || document.activeElement === frame.current) return;
    frame.current?.focus({ preventScroll: true });
  }

  return (
    <iframe
      key={page}
      ref={frame}
      title="The game"
      sandbox={sandbox}
      srcdoc={page}
      onLoad={({ currentTarget }) => {
        currentTarget.classList.add('loaded');
        giveKeys();
      }}
    />
  );
}
