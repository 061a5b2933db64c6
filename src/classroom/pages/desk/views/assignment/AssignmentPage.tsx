import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { AnswerAddress } from '../../../../grading/report/links';
import { messageOf } from '../../../shared/components/attempt';
import { Button } from '../../../shared/components/Button';
import {
  addressParts,
  answerAddress,
  assignmentAddress,
  assignmentTabs,
  classAddress,
} from '../../address';
import type { AssignmentTab } from '../../address';
import { assignmentTitle, workOf } from '../../model/classes';
import { whatIsNeeded } from '../../model/whatWasSet';
import { resultsOf } from '../../results';
import { MarkTab } from '../mark/MarkTab';
import type { AssignmentProps } from './AssignmentProps';
import { GiveBackTab } from './GiveBackTab';
import { HandIns } from './HandIns';
import { LackingExercises, TestWord, WhatWasSet } from './needs';
import { Progress } from './Progress';
import { ResultsTab } from './ResultsTab';
import { TeachTab } from './TeachTab';

const tabViews = {
  results: ResultsTab,
  mark: MarkTab,
  give: GiveBackTab,
  teach: TeachTab,
};
const needViews = {
  assignment: WhatWasSet,
  word: TestWord,
  exercises: LackingExercises,
};

export function AssignmentPage({ desk, own }: AssignmentProps): JSX.Element {
  const { store, grader } = desk;
  useLayoutEffect(() => grader.grade([own.id]), []);
  const tabs = Object.keys(assignmentTabs) as AssignmentTab[];
  const open = tabs.find((tab) => tab === addressParts()[3]) ?? 'results';
  const hasWork = workOf(store.data, own.id).length > 0;
  return (
    <div class={open === 'mark' ? 'filling' : 'page stack'}>
      <div class="bar heading">
        <h2>
          <a href={classAddress(own.classId)}>
            <bdi>{store.data.classes[own.classId].name}</bdi>
          </a>
          {' › '}
          <bdi>{assignmentTitle(own)}</bdi>
        </h2>
        <nav id="tabs" class="links" aria-label="This assignment">
          {tabs.map((tab) => (
            <a
              href={assignmentAddress(own, tab)}
              aria-current={tab === open ? 'page' : undefined}
            >
              {assignmentTabs[tab]}
            </a>
          ))}
        </nav>
      </div>
      {hasWork && <OpenTab desk={desk} own={own} tab={open} />}
      {(open === 'results' || !hasWork) && <HandIns desk={desk} own={own} />}
    </div>
  );
}

function OpenTab(props: AssignmentProps & { tab: AssignmentTab }): JSX.Element {
  const { desk, own, tab } = props;
  const need = whatIsNeeded(own, desk.course);
  if (need) {
    const Question = needViews[need];
    return <Question desk={desk} own={own} />;
  }
  const { isComplete, failure } = desk.grader.progressOf(own.id);
  if (failure) {
    return (
      <>
        <p class="flag">
          It could not be marked. {messageOf(failure)}{' '}
          <Button onClick={() => desk.grader.retry(own.id)}>Try again</Button>
        </p>
        {own.assignment?.kind === 'test' && <TestWord desk={desk} own={own} />}
      </>
    );
  }
  const results = resultsOf(desk, own.id);
  const Tab = tabViews[tab];
  return (
    <AnswerAddress.Provider value={(row, id) => answerAddress(own, row, id)}>
      {!isComplete && <Progress desk={desk} own={own} />}
      {results && results.rows.length > 0 && (
        <Tab desk={desk} own={own} results={results} isComplete={isComplete} />
      )}
    </AnswerAddress.Provider>
  );
}
