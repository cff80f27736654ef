import { type ReactNode, useId, useLayoutEffect, useRef } from "react";

interface Props {
  title: string;
  children: ReactNode;
  buttons: ReactNode;
  /** Without one, Escape does nothing. */
  onClose: (() => void) | undefined;
}

/** The browser's own modal dialog, which traps focus, closes on Escape and gives focus back. */
export function Dialog({ title, children, buttons, onClose }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      className="dialog"
      aria-labelledby={heading}
      onCancel={onClose ?? ((event) => event.preventDefault())}
    >
      <h2 id={heading}>{title}</h2>
      <div className="dialog-body stack">{children}</div>
      <div className="buttons end">{buttons}</div>
    </dialog>
  );
}
