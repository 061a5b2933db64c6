/** The report is one file, so it carries src/ui/theme.css inside it. */
const theme = `
:root {
  color-scheme: light dark;
  --paper: #f5f1e8; --card: #fffdf8; --ink: #23272f; --quiet: #565b66;
  --rule: #d6cfbf; --accent: #1d5f73; --on-accent: #fff;
  --good: #23683c; --bad: #ab2b22; --lit: #fbe8a6;
  --sans: system-ui, 'Segoe UI', sans-serif;
  --serif: Charter, 'Iowan Old Style', Georgia, serif;
  --mono: ui-monospace, 'Cascadia Mono', Consolas, Menlo, monospace;
}
@media (prefers-color-scheme: dark) {
  :root {
    --paper: #171b21; --card: #20262e; --ink: #ece7dc; --quiet: #a9afb9;
    --rule: #3a424d; --accent: #86cbdc; --on-accent: #10222a;
    --good: #8fd6a4; --bad: #ff9c92; --lit: #4a4120;
  }
}`;

const page = `
* { box-sizing: border-box; print-color-adjust: exact; }
body {
  max-width: 78rem; margin: 0 auto; padding: 1.5rem 1rem 4rem;
  background: var(--paper); color: var(--ink); font: 1rem/1.4 var(--sans);
}
h1 { margin: 0; font-family: var(--serif); }
a { color: var(--accent); text-underline-offset: 0.2em; }
nav { display: flex; flex-wrap: wrap; gap: 0.4rem 1.2rem; }
code, pre { font-family: var(--mono); }
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
.good { color: var(--good); }
.bad { color: var(--bad); }
dialog {
  width: 84rem; max-width: calc(100vw - 1rem); height: 94vh; max-height: none;
  padding: 0 1rem 1rem; background: var(--paper); color: inherit;
  border: 1px solid var(--rule); border-radius: 0.5rem;
}
dialog::backdrop { background: #000a; }
dialog.whole::backdrop { background: var(--paper); }
.whole :is(#previous, #next) { display: none; }
dialog p b:is(.passed, .failed) { padding: 0.1rem 0.4rem; }
#whose { margin: 0; }
.buttons {
  display: flex; position: sticky; top: 0; gap: 0.5rem;
  padding: 0.7rem 0; background: var(--paper);
}
button {
  padding: 0.3em 0.7em; border: 1px solid var(--quiet); border-radius: 0.3rem;
  background: var(--card); color: inherit; font: inherit; cursor: pointer;
  overflow-wrap: normal;
}
button[aria-disabled='true'] { opacity: 0.45; cursor: default; }
#close { margin-left: auto; }
.columns {
  display: grid; gap: 0 1.2rem;
  grid-template-columns: repeat(auto-fit, minmax(min(28rem, 100%), 1fr));
}
@media print { nav { display: none; } }`;

const text = `
.report { overflow-wrap: anywhere; }
.report :is(h2, h3) { color: var(--ink); letter-spacing: 0; text-transform: none; }
.report h2 { margin: 2.2rem 0 0.6rem; font: 700 1.5em/1.15 var(--serif); }
.report h3 { margin: 1rem 0 0.3rem; font-size: 1.05em; }
.report h4 { margin: 0.6rem 0 0; }
.report p { margin: 0.4rem 0; }
.report pre {
  margin: 0.4rem 0; padding: 0.6rem; overflow-x: auto;
  border: 1px solid var(--rule); border-radius: 0.3rem;
  background: var(--card); font-size: 0.82em; tab-size: 2;
}
.report :is(li:target, mark) { background: var(--lit); color: inherit; }
.report .lead { margin-bottom: 0.8rem; font-size: 1.15em; }
.report :is(.quiet, small, figcaption, .tally, .names, .untouched, .missing) { color: var(--quiet); }
.report .passed { background: color-mix(in srgb, var(--good) 14%, var(--card)); }
.report .failed { background: color-mix(in srgb, var(--bad) 20%, var(--card)); }
.report :is(.untouched, .unchecked) { background: var(--paper); }
.report .typed { white-space: pre-line; }
.projected { font-size: 1.35rem; }`;

const cards = `
.report .card {
  margin: 0.5rem 0; padding: 0.5rem 0.9rem; background: var(--card);
  border: 1px solid var(--rule); border-radius: 0.4rem;
}
.report .card li { margin: 0.3rem 0; }
.report .card > ul { margin: 0.4rem 0; padding-left: 1.1rem; list-style: disc; }
.report summary { display: flow-root list-item; padding: 0.25rem 0; cursor: pointer; }
.report summary h3 { display: inline; }
.tally { display: flex; float: right; gap: 0.7rem; align-items: center; font-size: 0.9em; }
.shares { display: flex; flex: none; order: 1; gap: 1px; width: 9rem; height: 0.7rem; }
.report .shares .failed { background: var(--bad); }
.report .shares .passed { background: var(--good); }
.report .shares .untouched { background: var(--rule); }
.report .shares .missing { border: 1px solid var(--rule); }
.report .card .mistakes, .report .gallery {
  display: grid; gap: 0 1.5rem; padding: 0; list-style: none;
  grid-template-columns: repeat(auto-fill, minmax(min(20em, 100%), 1fr));
}
.mistakes li, .report .explanation { border-top: 1px solid var(--rule); }
.mistakes b { white-space: pre-line; }
.amount { color: var(--bad); font-weight: 600; }
.report :is(.advice, .prose, dd, blockquote) { font: 1em/1.4 var(--serif); }
.report .prose { max-width: 46em; }
.report .prose code { font-size: 0.85em; }
.names { font-size: 0.9em; line-height: 1.7; }
.names a { display: inline-block; margin-right: 0.5rem; }
.report dl { display: grid; grid-template-columns: minmax(6rem, 1fr) 4fr; margin: 0.5rem 0; }
.report :is(dt, dd) { margin: 0; padding: 0.35rem 0.6rem 0.35rem 0; border-top: 1px solid var(--rule); }
.report dd p { margin: 0; }
@media (max-width: 44rem) {
  .tally { float: none; justify-content: space-between; }
  .shares { width: 5rem; }
}`;

/** The desk has these from pages/shared/styles/pictures.css. */
const pictures = `
.panels { display: flex; flex-wrap: wrap; gap: 0.4rem 0.9rem; margin: 0.4rem 0; }
.panels figure { max-width: 100%; margin: 0; overflow: hidden; font-size: 0.8em; }
.panels div div { display: flex; }
.panels .cell {
  flex: none; width: 1.7em; height: 1.7em; border: 1px solid var(--card);
  background: var(--accent); color: var(--on-accent);
  font: 600 0.85em/1.55 var(--sans); text-align: center;
}
.panels .free { border-color: var(--rule); background: var(--card); }
.panels .fixed { background: var(--ink); }
.panels :is(.wall, .floor) { background: var(--quiet); border-color: var(--quiet); }
.panels .clash { background: var(--bad); }`;

const table = `
.legend { display: flex; flex-wrap: wrap; gap: 0.4rem 1.2rem; font-size: 0.9em; }
.legend b { padding: 0.1rem 0.4rem; border: 1px solid var(--rule); }
.legend b:not(.failed) { font-weight: 400; }
.sheet {
  width: fit-content; max-width: 100%; max-height: 90vh; margin-top: 0.8rem;
  overflow: auto; scroll-padding: 3.5rem 0 0 10rem; border: 1px solid var(--rule);
}
.sheet table { border-spacing: 0; background: var(--card); font-variant-numeric: tabular-nums; }
.sheet :is(th, td) { border: solid var(--rule); border-width: 0 1px 1px 0; }
.sheet td { min-width: 2.9rem; padding: 0; text-align: center; white-space: nowrap; }
.sheet td[colspan] { padding-left: 0.5rem; text-align: left; }
.sheet td a { display: block; padding: 0.3rem; color: inherit; text-decoration: none; }
.sheet td a:is(:hover, :focus-visible) { outline: 2px solid var(--accent); outline-offset: -2px; }
.sheet th { position: sticky; padding: 0.3rem 0.5rem; background: var(--card); overflow-wrap: normal; }
.sheet thead th { top: 0; z-index: 1; }
.sheet th:first-child { left: 0; min-width: 9rem; max-width: 22rem; text-align: left; overflow-wrap: anywhere; }
.sheet thead th:first-child { z-index: 2; }
.sheet tbody th { font-weight: 400; }
.sheet :is(.total, .failed, tfoot) { font-weight: 600; }
.sheet small.late { padding: 0 0.3rem; background: var(--lit); color: var(--ink); }
/* Where the table fits, it scrolls with the page. */
@media print, (min-width: 78rem) { .sheet { max-height: none; overflow: visible; } }`;

const answer = `
.report blockquote { margin: 0.4rem 0; padding-left: 0.7rem; border-left: 3px solid var(--accent); }
@media (min-width: 44rem) { .report pre { white-space: pre-wrap; } }
.report .code { display: grid; padding: 0.4rem 0; counter-reset: line; }
.report .code > * { padding-left: 5ch; text-indent: -5ch; text-decoration: none; }
.report .code > ::before {
  content: counter(line); counter-increment: line; display: inline-block;
  width: 4ch; margin-right: 1ch; color: var(--quiet); text-align: right; text-indent: 0;
}
.report .code ins { background: color-mix(in srgb, var(--lit) 70%, var(--card)); }
.report .code .fault::before { background: var(--bad); color: var(--on-accent); }`;

export const pageStyle = theme + page + pictures;

/** For the views, in the report and on the desk: inside a `.report`. */
export const viewStyle = text + cards + table + answer;
