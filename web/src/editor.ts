import { history, historyKeymap, insertNewlineKeepIndent } from '@codemirror/commands';
import { HighlightStyle, StreamLanguage, syntaxHighlighting } from '@codemirror/language';
import { javascript, typescript } from '@codemirror/legacy-modes/mode/javascript';
import { python } from '@codemirror/legacy-modes/mode/python';
import { Compartment } from '@codemirror/state';
import { EditorView, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import type { EditorMode } from './in-browser';

const modes = { javascript, python, typescript };

const colours = HighlightStyle.define([
  { tag: tags.keyword, color: 'var(--x)' },
  { tag: [tags.string, tags.number], color: 'var(--o)' },
  { tag: tags.comment, color: 'var(--quiet)' },
]);

export interface Editor {
  text(): string;
  setMode(mode: EditorMode): void;
}

/** Tab is left to the browser, so that the keyboard can leave the editor. */
export function makeEditor(parent: HTMLElement, labelId: string): Editor {
  const mode = new Compartment();
  const view = new EditorView({
    parent,
    extensions: [
      lineNumbers(),
      history(),
      keymap.of([{ key: 'Enter', run: insertNewlineKeepIndent }, ...historyKeymap]),
      syntaxHighlighting(colours),
      mode.of([]),
      EditorView.contentAttributes.of({ 'aria-labelledby': labelId, tabindex: '0' }),
    ],
  });
  return {
    text: () => view.state.doc.toString(),
    setMode: (name) =>
      view.dispatch({
        effects: mode.reconfigure(StreamLanguage.define(modes[name])),
      }),
  };
}
