import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Assignment } from '../../../coursework/Assignment';
import { openDialog } from '../../shared/components/Dialog';
import { useEmitter } from '../../shared/components/hooks';
import { HandInDialog } from '../../shared/shell/HandInDialog';
import type { Loader } from '../../shared/shell/LoadDialog';
import { Shell } from '../../shared/shell/Shell';
import { Splitter } from '../../shared/shell/Splitter';
import { WhoIsThere } from '../../shared/shell/WhoIsThere';
import type { StudentSession } from '../../shared/storage/StudentSession';
import { fullTitle } from '../address';
import { labContent } from '../handIns';
import type { LabScreen } from '../LabScreen';
import { AnswerEditor } from './AnswerEditor';
import { ExerciseLinks } from './ExerciseLinks';
import { ExerciseVerdict } from './ExerciseVerdict';
import { ResultsTable } from './ResultsTable';
import { SidePanes } from './SidePanes';

interface PageProps {
  session: StudentSession;
  /** Addresses by their labels. */
  links: Record<string, string>;
}

export function LabPage(
  props: PageProps & { screen: LabScreen; loader: Loader },
): JSX.Element {
  const { session, screen, links, loader } = props;
  const { lab } = screen;
  useEmitter(lab.changed);
  const [left, setLeft] = useState<string>();
  const [top, setTop] = useState<string>();
  useEffect(() => {
    document.title = `${fullTitle(lab.exercise)} · Falling Classes`;
  }, [lab.exercise]);

  const onHandIn = (): void => {
    lab.verdicts.checkNow();
    openDialog(
      <HandInDialog
        session={session}
        work={lab.work}
        about="One small file holds all your answers."
        content={() => labContent(lab)}
      >
        <ResultsTable lab={lab} />
      </HandInDialog>,
    );
  };
  const onSkip = (): void => screen.focusAnswer();
  const navigation = (
    <>
      <h1>Falling Classes</h1>
      <ExerciseLinks lab={lab} />
      <CourseLinks links={links} />
    </>
  );

  return (
    <Shell {...{ session, navigation }} actions={{ loader, onHandIn, onSkip }}>
      <main
        data-layout={screen.isStarting ? 'alone' : screen.pane}
        style={{ '--left': left, '--top': top }}
      >
        <SidePanes screen={screen} />
        {!screen.isStarting && (
          <>
            <Splitter
              between="columns"
              label="Width of the task"
              onMove={setLeft}
            />
            <AnswerEditor screen={screen} />
            <ExerciseVerdict
              screen={screen}
              onHandIn={onHandIn}
              onFold={() => setTop(undefined)}
            />
            <Splitter
              between="rows"
              label="Top of the verdict"
              onMove={setTop}
            />
          </>
        )}
      </main>
    </Shell>
  );
}

/** The page until it is known who is there. */
export function WelcomePage(
  props: PageProps & { assignment?: Assignment },
): JSX.Element {
  const { session, assignment, links } = props;
  const navigation = (
    <>
      <h1 class="shown">{assignment?.title ?? 'Falling Classes'}</h1>
      <CourseLinks links={links} />
    </>
  );
  const testIntroduction = assignment?.kind === 'test' && (
    <p>
      Your paper is made from your name. It has six questions, for about 40
      minutes. You will see type errors and can try your pieces, but will not be
      told whether an answer is right. When you have finished, press Hand in.
    </p>
  );
  return (
    <Shell session={session} navigation={navigation}>
      <main data-layout="alone">
        <WhoIsThere session={session} testIntroduction={testIntroduction} />
      </main>
    </Shell>
  );
}

function CourseLinks({ links }: Pick<PageProps, 'links'>): JSX.Element | null {
  const anchors = Object.entries(links).map(([label, href]) => (
    <a href={href}>{label}</a>
  ));
  if (anchors.length === 0) return null;
  return (
    <nav id="links" aria-label="Course">
      {anchors}
    </nav>
  );
}
