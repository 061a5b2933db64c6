import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Files } from '../../../checker/Course';
import { pictureUrl } from '../../../coursework/authoring/pictureFiles';
import { isProjectFolder } from '../../../coursework/authoring/project';
import type { LazyFile } from '../../../coursework/zip';
import { Button, Form } from '../../shared/components/Button';
import { closeDialog, Dialog } from '../../shared/components/Dialog';
import { FileChooser } from '../../shared/components/FileChooser';
import { TextBox } from '../views/controls';

/** Each begins with a text that shows its form. */
const parts = [
  {
    name: 'examples.ts',
    use: 'Calls that are compared too',
    text: '// Ordinary calls of the solution, one on each line. An answer must\n// behave as the solution does in each.\n',
  },
  {
    name: 'rubric.md',
    use: 'What you mark by hand',
    text: '## Uses its parent\n\n0. Repeats the parent’s code\n1. Repeats some of it\n2. Adds only what differs\n',
  },
  {
    name: 'hints.md',
    use: 'Hints, with a ## heading for each',
    text: '## Hint 1\n\n',
  },
  { name: 'explanation.md', use: 'Words to go with the solution', text: '' },
  {
    name: 'checks.ts',
    use: 'Checks that you write yourself',
    text: "import { comparedChecks } from 'falling-classes/checks';\n\nexport default { checks: [...comparedChecks()] };\n",
  },
];

export function AddFileDialog(props: {
  folder: Files;
  onPart(name: string, text: string): void;
  onPicture(name: string, url: string): void;
  /** It throws an InputError to refuse the name. */
  onCode(name: string): void;
}): JSX.Element {
  const [codeName, setCodeName] = useState('');
  function addPart(name: string, text: string): void {
    props.onPart(name, text);
    closeDialog();
  }
  function addCode(): void {
    props.onCode(codeName.trim());
    closeDialog();
  }
  async function addPictures(files: LazyFile[]): Promise<void> {
    for (const file of files) {
      // A space or a bracket would end the name in Markdown.
      const name = file.path.replace(/[^\p{L}\p{N}.]+/gu, '-');
      props.onPicture(name, await pictureUrl(file));
    }
    closeDialog();
  }
  const isProject = isProjectFolder(props.folder);
  const lacking = parts.filter(
    ({ name }) =>
      !(name in props.folder) && (!isProject || name === 'hints.md'),
  );
  return (
    <Dialog title="Add a file" closeLabel="Cancel">
      <ul class="rows">
        {lacking.map(({ name, use, text }) => (
          <li>
            <span>{use}</span>
            <Button onClick={() => addPart(name, text)}>{name}</Button>
          </li>
        ))}
        <li>
          <span>To be shown in the task</span>
          <FileChooser id="picture" onFiles={addPictures}>
            A picture
          </FileChooser>
        </li>
      </ul>
      <Form class="bar" onSubmit={addCode}>
        <TextBox
          label="Another file of the students’ code"
          placeholder="Such as Kite.ts"
          value={codeName}
          onInput={setCodeName}
        />
        <button>Add it</button>
      </Form>
    </Dialog>
  );
}
