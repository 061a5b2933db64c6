import $ from 'jquery/slim';
import type { Files } from '../../../checker/Course';
import type { Place } from '../../../../contract/Failure';
import { isTutorialFile } from '../../../tutorial/TutorialProgress';
import { withProjectFile } from '../../../tutorial/listings';
import {
  closeDialog,
  openDialog,
  paragraph,
  showNews,
} from '../../shared/controls';
import { Editor } from '../../shared/editor/Editor';
import { openVersions } from '../../shared/storage/versions';
import type { Checkup } from '../Checkup';
import { projectId } from '../Project';
import type { Project } from '../Project';

export type GoTo = (place: Place) => void;

/** The editor, and the files to choose, add, rename and delete. */
export function showFiles(project: Project, checkup: Checkup): GoTo {
  const editor = new Editor($('#writing'), {
    files: () => project.files,
    edited: (path, text) => project.type(path, text),
    checkNow: () => checkup.now(),
    checker: {
      ask: async (method, ...args) =>
        (await checkup.quick()).ask(method, ...args),
    },
  });
  // Thirty files are too many for the editor's own tabs.
  $('#editor-head').replaceWith($('#file-bar'));
  const list = (): void => {
    const paths = Object.keys(project.files).sort();
    const options = paths.map((path) => new Option(path));
    $('#file').empty().append(options).val(editor.path);
    $('#delete-file').prop('disabled', paths.length === 1);
  };
  const goTo: GoTo = (place) => {
    editor.goTo(place);
    list();
  };

  project.on(['open'], () => {
    const { files, listings, notebook } = project;
    const first = listings.find(({ path }) => path in files)?.path;
    // One student's undo must not bring back another's code.
    editor.open(String(notebook.clearedAt), first ?? 'src/main.ts');
  });
  project.on(['replace'], () => editor.refresh());
  project.on(['open', 'replace'], list);
  project.on(['open', 'type'], () => showNews(''));
  let underlined: unknown;
  checkup.on(() => {
    const { typeErrors } = checkup.known;
    if (typeErrors && typeErrors !== underlined) editor.showErrors(typeErrors);
    underlined = typeErrors;
  });

  const add = (files: Files, file: string, text: string): void => {
    project.change(withProjectFile(files, file, text));
    goTo({ file, line: 1 });
  };
  $('#file').on('change', () => editor.show(String($('#file').val())));
  $('#new-file').on('click', () =>
    askForPath('New file', 'src/', project, (path) =>
      add(project.files, path, ''),
    ),
  );
  $('#rename-file').on('click', () => {
    const old = editor.path;
    askForPath('Rename', old, project, (path) =>
      add(withProjectFile(project.files, old), path, project.files[old]),
    );
  });
  $('#delete-file').on('click', () => {
    const { path } = editor;
    project.keep(`Before ${path} was deleted`);
    project.change(withProjectFile(project.files, path));
    showNews(`${path} is deleted. Earlier versions can bring it back.`);
  });
  $('#versions').on('click', () =>
    openVersions(
      'your project',
      project.notebook.versions(projectId),
      (files) =>
        project.replace(files, 'Before an earlier version was brought back'),
    ),
  );
  return goTo;
}

function askForPath(
  title: string,
  start: string,
  project: Project,
  use: (path: string) => void,
): void {
  const input = $<HTMLInputElement>(
    '<input id="path" autocomplete="off" autocapitalize="off" spellcheck="false">',
  );
  const refusal = paragraph('', 'bad').attr('role', 'alert');
  const form = $('<form class="bar">').append(
    '<label for="path">Its whole path</label>',
    input.val(start),
    '<button class="primary">OK</button>',
  );
  form.on('submit', (event) => {
    event.preventDefault();
    const path = input[0].value.trim();
    // Windows and macOS could not unpack two names that differ only in case.
    const twin = Object.keys(project.files).find(
      (other) => other !== start && other.toLowerCase() === path.toLowerCase(),
    );
    if (twin) return void refusal.text(`You have a ${twin} already.`);
    if (!isTutorialFile(path)) {
      return void refusal.text(
        'A path begins with src/ or spec/, ends in .ts, and has no spaces, as ' +
          'src/board/Square.ts. The others are index.html, package.json, ' +
          'tsconfig.json and jest.config.js.',
      );
    }
    closeDialog();
    use(path);
  });
  openDialog(title, [form, refusal], [], 'Cancel');
  input.trigger('focus')[0].setSelectionRange(start.length, start.length);
}
