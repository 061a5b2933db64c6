import type { JSX } from 'preact';
import { hundredths } from '../../../../grading/amounts';
import { mostWeight } from '../../../../grading/marking/Decision';
import type { About } from '../../../../grading/marking/Decision';
import type { MarkedCell } from '../../../../grading/marking/markColumn';
import { valuesOf } from '../../../../grading/marking/Marking';
import { aspects } from '../../../../grading/marking/parts';
import { Button } from '../../../shared/components/Button';
import {
  closeDialog,
  Dialog,
  openDialog,
} from '../../../shared/components/Dialog';
import { useEmitter } from '../../../shared/components/hooks';
import type { Desk } from '../../Desk';
import { markingOf } from '../../model/classes';
import { resultsOf } from '../../results';
import { NumberBox } from '../controls';
import { WhatWasSet } from './needs';

const titles = { code: 'Code', why: 'Why', rubric: 'Rubric' };

export function WeightsDialog(props: { desk: Desk; id: string }): JSX.Element {
  const { desk, id } = props;
  const { store } = desk;
  useEmitter(store.changed);
  const own = store.data.assignments[id];
  const marking = markingOf(store.data, id);
  const cells = (own && resultsOf(desk, id)?.rows[0]?.cells) ?? [];

  function setting(
    label: string,
    about: About,
    most: number,
    usual: number,
  ): JSX.Element {
    const values = valuesOf(marking.on(about));
    const isDisputed = values.length > 1;
    return (
      <NumberBox
        label={label}
        isLabelUnseen={about[0] === 'weight'}
        class={isDisputed ? 'flag' : ''}
        value={marking.value<number>(about) ?? null}
        most={most}
        placeholder={
          isDisputed ? `${values.join(' or ')}?` : `${hundredths(usual)}`
        }
        onChange={(value) => store.decide(id, [{ about, value }])}
      />
    );
  }

  function line({ exercise, partMarks }: MarkedCell): JSX.Element {
    const boxes = aspects.map((aspect) => {
      const parts = partMarks.filter(({ part }) => part.aspect === aspect);
      const weight = parts.reduce((sum, each) => sum + each.weight, 0);
      const label = `Weight of ${exercise.label}, ${titles[aspect]}`;
      return (
        <td>
          {parts.length > 0 &&
            setting(label, ['weight', exercise.id, aspect], mostWeight, weight)}
        </td>
      );
    });
    return (
      <tr>
        <th scope="row">
          {exercise.label}. {exercise.title}
        </th>
        {boxes}
      </tr>
    );
  }

  const change = (): void =>
    openDialog(
      <Dialog title="Change what was set" closeLabel="Cancel">
        <WhatWasSet desk={desk} own={own} onDone={closeDialog} />
      </Dialog>,
    );
  const button = own?.assignment?.kind !== 'test' && (
    <Button onClick={change}>Change what was set</Button>
  );
  return (
    <Dialog title="Weights and lateness" closeLabel="Done" buttons={button}>
      {setting(
        'Late penalty, in % of the student’s total',
        ['latePenalty'],
        100,
        0,
      )}
      <p class="hint">
        A weight is the marks that a part is worth. A “why” or a rubric is worth
        0 until you mark one, and then 1, unless you say otherwise. It counts
        once it is marked for everybody.
      </p>
      <table class="plain">
        <tbody>
          <tr>
            {['Exercise', ...Object.values(titles)].map((text) => (
              <th scope="col">{text}</th>
            ))}
          </tr>
          {cells.map(line)}
        </tbody>
      </table>
    </Dialog>
  );
}
