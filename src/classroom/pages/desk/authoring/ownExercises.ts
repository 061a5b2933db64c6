import $ from 'jquery/slim';
import type { Files } from '../../../checker/Course';
import { example } from '../../../coursework/authoring/example';
import {
  exerciseFolders,
  zipFolder,
} from '../../../coursework/authoring/folders';
import { freeName, refuseName } from '../../../coursework/authoring/ids';
import { hasFault, proofSummary } from '../../../coursework/authoring/prove';
import type { Finding } from '../../../coursework/authoring/prove';
import { inOrder, withFile } from '../../../coursework/authoring/layout';
import type { LazyFile } from '../../../coursework/zip';
import { button, paragraph } from '../../shared/controls';
import { Editor } from '../../shared/editor/Editor';
import { acceptDrops, fileInput } from '../../shared/files';
import { block } from '../../shared/prose';
import type { Desk } from '../Desk';
import { deliver } from '../outputs';
import { whenOtherTabsWrite } from '../storage';
import { agrees, askName } from '../views/dialogs';
import { card, chooser, labelled, select } from '../views/drawing';
import { Manuscripts } from './Manuscripts';
import type { Manuscript } from './Manuscripts';

const words = {
  about:
    'Write a task, a starter and a solution. An answer is marked by whether it behaves as your solution does. Or drop an exercise’s folder, or a colleague’s file, on this page.',
  name: 'Two digits, and then small letters, digits and hyphens. Students’ work is kept under this name, so do not change it once it is set.',
  file: 'A name such as Kite.ts is for the starter and the solution alike. There may also be hints.md, explanation.md and checks.ts.',
};
const signs = { good: '✓', fault: '✕', question: '?', note: '!' };

export function ownExercisesView(desk: Desk): JQuery {
  return new OwnExercises(desk).view;
}

class OwnExercises {
  readonly view = $('<div id="own">');
  /** The exercise that is open, or '' if there are none. */
  private id = '';
  private readonly mine: Manuscripts;
  private readonly editor: Editor;
  private readonly proving = new Set<string>();
  private readonly picker = $('<span>');
  private readonly bench = $('<div class="bench" hidden>');
  private readonly status = paragraph('').attr('role', 'status');
  private readonly proof = $('<ul class="proof">');

  constructor(private readonly desk: Desk) {
    this.mine = new Manuscripts(desk);
    const writing = $('<div id="writing">');
    this.editor = new Editor(writing, {
      files: () => inOrder(this.folder),
      edited: (path, text) => {
        this.edit((folder) => ({ ...folder, [path]: text }));
        this.showProof();
      },
      checkNow: () => this.prove(),
      checker: desk.checkers[0],
    });
    writing.find('#news').remove(); // The desk has its own.
    writing.find('#editor-head').append(
      button('Add a file', () => this.nameFile()).addClass('link'),
      button('Rename file', () => this.nameFile(this.editor.path)).addClass('link'), // prettier-ignore
    );
    this.bench.append(writing, this.proofCard());
    this.view.append(this.topBar(), this.bench);
    acceptDrops(this.view[0], (files) => this.take(files));

    const refresh = async (): Promise<void> => {
      if (await this.mine.refresh()) this.open(this.id);
    };
    whenOtherTabsWrite(refresh);
    refresh();
  }

  private get folder(): Files {
    return this.mine.byId.get(this.id)?.folder ?? {};
  }

  private topBar(): JQuery {
    const take = (files: LazyFile[]): Promise<void> => this.take(files);
    return $('<div class="stack">').append(
      paragraph(words.about, 'about'),
      $('<p class="buttons">').append(
        this.picker,
        button('Write a new one', () => this.nameExercise()),
        chooser('Open an exercise’s folder', fileInput('folder', take)),
        chooser('Open an exercise’s file', fileInput('files', take)),
      ),
    );
  }

  private proofCard(): JQuery {
    const buttons = $('<p class="buttons">').append(
      button('Prove it', () => this.prove()).addClass('primary'),
      button('Save as a file', () => this.saveFile()),
      button('Rename', () => this.nameExercise(this.id)).addClass('link'),
      button('Remove', () => this.remove()).addClass('link'),
    );
    return card('The proof', buttons, this.status, this.proof);
  }

  private open(wanted: string, path = this.editor.path): void {
    const ids = [...this.mine.byId.keys()].sort();
    this.id = ids.includes(wanted) ? wanted : (ids[0] ?? '');
    this.bench.prop('hidden', !this.id);
    this.picker.empty();
    if (!this.id) return;
    const list = select(
      ids.map((id) => [id, id]),
      this.id,
      (id) => {
        this.open(id, '');
        this.picker.find('select').trigger('focus');
      },
    );
    this.picker.append(labelled('Exercise', list));
    this.editor.open(this.id, path);
    this.showProof();
  }

  private showProof(): void {
    const { id, mine } = this;
    const findings = this.proving.has(id) ? undefined : mine.findings(id);
    const isSound = findings && !hasFault(findings);
    const meanwhile = mine.isAdded(id)
      ? ' Labs and marking still use the last version that was proved.'
      : '';
    let text = `Prove it, and then you can set it.${meanwhile}`;
    if (findings) text = `It cannot be set until this is fixed.${meanwhile}`;
    if (isSound) text = `${proofSummary(findings)} Tick it under Set work.`;
    if (this.proving.has(id)) text = 'Proving…';
    this.status.text(text).toggleClass('flag', !isSound);
    this.proof.empty().append(findings?.map(findingView) ?? []);
  }

  private edit(how: (folder: Files) => Files): void {
    this.mine.change(this.id, ({ folder }) => ({
      folder: how(folder),
      isEdited: true,
    }));
  }

  private async prove(): Promise<void> {
    const { id, folder } = this;
    if (this.proving.has(id)) return;
    this.proving.add(id);
    this.showProof();
    try {
      await this.mine.prove(id, folder);
    } finally {
      this.proving.delete(id);
      this.showProof();
    }
  }

  private async take(files: LazyFile[]): Promise<void> {
    for (const [id, folder] of await exerciseFolders(files)) {
      const question = `You have changed ${id} on this desk. Those changes would be lost.`;
      const { isEdited } = this.mine.byId.get(id) ?? {};
      if (isEdited && !(await agrees(question, 'Replace it'))) continue;
      this.put(id, {
        folder: { 'README.md': '', ...folder },
        isEdited: false,
      });
      await this.prove();
    }
  }

  private put(id: string, manuscript: Manuscript): void {
    this.mine.change(id, () => manuscript);
    this.open(id, '');
  }

  /** Names a new exercise, or gives an old one another name. */
  private nameExercise(old = ''): void {
    const ours = this.desk.published.exercises.map(({ id }) => id);
    const own = [...this.mine.byId.keys()];
    const taken = [...ours, ...own.filter((id) => id !== old)];
    const offer = freeName(old || 'heavy-t', taken);
    askName('The exercise’s name', words.name, offer, (id) => {
      if (id === old) return;
      refuseName(id, taken);
      this.put(id, { folder: old ? this.folder : example, isEdited: !!old });
      if (old) this.mine.remove(old);
      this.open(id);
    });
  }

  private nameFile(old?: string): void {
    const advice = old
      ? `${words.file} With no name, it is removed.`
      : words.file;
    const offer = old?.replace(/^(starter|solution)\//, '') ?? '';
    askName('The file’s name', advice, offer, (name) => {
      const folder = withFile(this.folder, name, old);
      this.edit(() => folder);
      this.open(this.id, name in folder ? name : `starter/${name}`);
    });
  }

  private async saveFile(): Promise<void> {
    deliver(`${this.id}.zip`, await zipFolder(this.id, this.folder));
  }

  private async remove(): Promise<void> {
    const { id } = this;
    const question = `${id} will be gone from this browser, and work on it cannot be marked here. Save it as a file first if you may want it again.`;
    if (!(await agrees(question, 'Remove it'))) return;
    this.mine.remove(id);
    this.open('');
  }
}

function findingView({ tone, text, detail }: Finding): JQuery {
  const sign = $('<b role="img">').text(signs[tone]).attr('aria-label', tone);
  return $('<li>')
    .attr('data-tone', tone)
    .append(
      sign,
      $('<div>')
        .text(text)
        .append(detail ? block(detail) : []),
    );
}
