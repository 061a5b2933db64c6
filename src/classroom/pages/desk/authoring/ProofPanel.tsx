import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { zipFolder } from '../../../coursework/authoring/folders';
import { hasFault, proofSummary } from '../../../coursework/authoring/prove';
import type { Finding } from '../../../coursework/authoring/prove';
import { attempt } from '../../shared/components/attempt';
import { Button } from '../../shared/components/Button';
import { useEmitter } from '../../shared/components/hooks';
import { TextBlock } from '../../shared/components/Prose';
import type { Desk } from '../Desk';
import { put } from '../model/DeskData';
import { deliver } from '../outputs';
import { Card } from '../views/controls';
import { isSameFolder } from './OwnExercises';

const signs = { good: '✓', fault: '✕', question: '?', note: '!' };

export function ProofPanel(props: {
  desk: Desk;
  id: string;
  onRename(): void;
}): JSX.Element {
  const { desk, id } = props;
  const { store, ownExercises } = desk;
  useEmitter(ownExercises.changed);
  const { folder, proved } = store.data.exercises[id];
  const proof = ownExercises.proofOf(id);
  const isSettable = isSameFolder(folder, proved);
  // Findings are not stored, so an earlier sitting's proof is made again.
  useEffect(() => {
    if (isSettable && !proof) attempt(() => ownExercises.prove(id));
  }, [id, isSettable]);

  const findings = Array.isArray(proof) ? proof : [];
  const isReady = isSettable && Array.isArray(proof) && !hasFault(findings);
  const meanwhile = proved
    ? ' Set work still has the last version that was proved.'
    : '';
  let status = `Prove it, and then you can set it.${meanwhile}`;
  if (hasFault(findings)) status = `${proofSummary(findings)}${meanwhile}`;
  if (isReady) status = `${proofSummary(findings)} Tick it under Set work.`;
  if (proof === 'proving') status = 'Proving…';
  const hasQuestions = findings.some(({ tone }) => tone === 'question');

  const save = async (): Promise<void> =>
    deliver(`${id}.zip`, await zipFolder(id, folder));
  const remove = (): void =>
    store.change(put('exercises', id), `${id} is removed.`);
  return (
    <Card title="The proof">
      <p class="buttons">
        <Button class="primary" onClick={() => ownExercises.prove(id)}>
          Prove it
        </Button>
        <Button onClick={save}>Save as a file</Button>
        <Button class="link" onClick={props.onRename}>
          Rename
        </Button>
        <Button class="link" onClick={remove}>
          Remove
        </Button>
      </p>
      <p role="status" class={isReady && !hasQuestions ? '' : 'flag'}>
        {status}
      </p>
      <ul class="proof">{findings.map(findingItem)}</ul>
    </Card>
  );
}

function findingItem({ tone, text, detail }: Finding): JSX.Element {
  return (
    <li data-tone={tone}>
      <b role="img" aria-label={tone}>
        {signs[tone]}
      </b>
      <div>
        {text}
        {detail && <TextBlock text={detail} />}
      </div>
    </li>
  );
}
