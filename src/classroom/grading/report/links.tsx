import { createContext } from 'preact';
import type { ComponentChildren, VNode } from 'preact';
import { useContext } from 'preact/hooks';
import type { Row } from '../Row';

/** The address of a student's answer to an exercise. The page supplies it. */
export const AnswerAddress = createContext<(row: Row, id: string) => string>(
  () => '',
);

export function AnswerLink(props: {
  row: Row;
  id: string;
  label?: string;
  children: ComponentChildren;
}): VNode {
  const addressOf = useContext(AnswerAddress);
  return (
    <a href={addressOf(props.row, props.id)} aria-label={props.label}>
      {props.children}
    </a>
  );
}

export function NameLinks({ rows, id }: { rows: Row[]; id: string }): VNode {
  return (
    <>
      {rows.map((row) => (
        <AnswerLink row={row} id={id}>
          {row.name}
        </AnswerLink>
      ))}
    </>
  );
}
