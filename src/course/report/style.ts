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
  background: var(--paper); color: var(--ink);
  font: 1rem/1.4 var(--sans); overflow-wrap: anywhere;
}
h1, h2 { font-family: var(--serif); line-height: 1.15; }
h1 { margin: 0; }
h2 { margin: 2.2rem 0 0.6rem; }
h3 { margin: 1rem 0 0.3rem; font-size: 1.05rem; }
p { margin: 0.4rem 0; }
a { color: var(--accent); text-underline-offset: 0.2em; }
nav, .key { display: flex; flex-wrap: wrap; gap: 0.4rem 1.2rem; }
code, pre { font-family: var(--mono); }
pre {
  margin: 0.4rem 0; padding: 0.6rem; overflow-x: auto;
  border: 1px solid var(--rule); border-radius: 0.3rem;
  background: var(--card); font-size: 0.82rem; tab-size: 2;
}
:focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
li:target { background: var(--lit); }
.lead { margin-bottom: 0.8rem; font-size: 1.15rem; }
.quiet, small, figcaption, .tally, .names { color: var(--quiet); }
.good { color: var(--good); }
.bad { color: var(--bad); }
.passed { background: color-mix(in srgb, var(--good) 14%, var(--card)); }
.failed { background: color-mix(in srgb, var(--bad) 20%, var(--card)); }
.untouched, .missing { color: var(--quiet); }
.untouched, .unchecked { background: var(--paper); }`;

const cards = `
.card {
  margin: 0.5rem 0; padding: 0.5rem 0.9rem; background: var(--card);
  border: 1px solid var(--rule); border-radius: 0.4rem;
}
.card li { margin: 0.3rem 0; }
.card > ul { margin: 0.4rem 0; padding-left: 1.1rem; }
summary { display: flow-root list-item; padding: 0.25rem 0; cursor: pointer; }
summary h3 { display: inline; }
.tally { display: flex; float: right; gap: 0.7rem; align-items: center; font-size: 0.9rem; }
.bar { display: flex; flex: none; order: 1; gap: 1px; width: 9rem; height: 0.7rem; }
.bar .failed { background: var(--bad); }
.bar .passed { background: var(--good); }
.bar .untouched { background: var(--rule); }
.bar .missing { border: 1px solid var(--rule); }
.card .mistakes, .gallery {
  display: grid; gap: 0 1.5rem; padding: 0; list-style: none;
  grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
}
.gallery { gap: 0 0.8rem; }
.mistakes li { border-top: 1px solid var(--rule); }
.mistakes b { white-space: pre-line; }
.amount { color: var(--bad); font-weight: 600; }
.advice, .prose, dd, blockquote { font-family: var(--serif); }
.prose { max-width: 46rem; }
.names { font-size: 0.9rem; line-height: 1.7; }
.names a { display: inline-block; margin-right: 0.5rem; }
.explanation { border-top: 1px solid var(--rule); }
h4 { margin: 0.6rem 0 0; }
.prose code { font-size: 0.85em; }
dl { display: grid; grid-template-columns: minmax(6rem, 1fr) 4fr; margin: 0.5rem 0; }
dt, dd { margin: 0; padding: 0.35rem 0.6rem 0.35rem 0; border-top: 1px solid var(--rule); }
@media (max-width: 44rem) {
  .tally { float: none; justify-content: space-between; }
  .bar { width: 5rem; }
}`;

const pictures = `
.picture { display: flex; flex-wrap: wrap; gap: 0.4rem 0.9rem; margin: 0.4rem 0; }
figure { max-width: 100%; margin: 0; overflow: hidden; font-size: 0.8rem; }
figure div div { display: flex; }
figure i {
  flex: none; width: 1.2rem; height: 1.2rem; border: 1px solid var(--card);
  background: var(--accent); color: var(--on-accent);
  font: 600 0.7rem/1.1rem var(--sans); text-align: center;
}
figure .free { background: color-mix(in srgb, var(--rule) 45%, var(--card)); }
figure .fixed { background: var(--ink); }
figure .wall { background: var(--quiet); border-color: var(--quiet); }
figure .clash { background: var(--bad); }
.gallery i { width: 1rem; height: 1rem; line-height: 0.9rem; }`;

const table = `
.key b:not(.failed) { font-weight: 400; }
.key b, dialog p b { padding: 0.1rem 0.4rem; border: 1px solid var(--rule); }
dialog p b { display: inline-block; }
.key { font-size: 0.9rem; }
.scroll {
  width: fit-content; max-width: 100%; max-height: 90vh; margin-top: 0.8rem;
  overflow: auto; scroll-padding: 3.5rem 0 0 10rem; border: 1px solid var(--rule);
}
table { border-spacing: 0; background: var(--card); font-variant-numeric: tabular-nums; }
th, td { padding: 0; border: solid var(--rule); border-width: 0 1px 1px 0; }
td[colspan] { padding-left: 0.5rem; text-align: left; }
td { min-width: 2.9rem; text-align: center; white-space: nowrap; }
td a { display: block; padding: 0.3rem; color: inherit; text-decoration: none; }
td a:hover, td a:focus-visible { outline: 2px solid var(--accent); outline-offset: -2px; }
th { position: sticky; padding: 0.3rem 0.5rem; background: var(--card); overflow-wrap: normal; }
thead th { top: 0; z-index: 1; }
th:first-child { left: 0; min-width: 9rem; max-width: 22rem; text-align: left; overflow-wrap: anywhere; }
thead th:first-child { z-index: 2; }
tbody th { font-weight: 400; }
.total, td.failed, tfoot { font-weight: 600; }
.late { padding: 0 0.3rem; background: var(--lit); color: var(--ink); }
/* Where the table fits, it scrolls with the page. */
@media (min-width: 78rem) { .scroll { max-height: none; overflow: visible; } }
@media print { .scroll { max-height: none; } nav { display: none; } }`;

const answer = `
dialog {
  width: 84rem; max-width: calc(100vw - 1rem); height: 94vh; max-height: none;
  padding: 0 1rem 1rem; background: var(--paper); color: inherit;
  border: 1px solid var(--rule); border-radius: 0.5rem;
}
dialog::backdrop { background: #000a; }
dialog h2 { margin: 0; }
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
.columns details { margin-top: 0.7rem; }
blockquote { margin: 0.4rem 0; padding-left: 0.7rem; border-left: 3px solid var(--accent); }
@media (min-width: 44rem) { .columns pre { white-space: pre-wrap; } }
.code { display: grid; padding: 0.4rem 0; counter-reset: line; }
.code > * { padding-left: 5ch; text-indent: -5ch; text-decoration: none; }
.code > ::before {
  content: counter(line); counter-increment: line; display: inline-block;
  width: 4ch; margin-right: 1ch; color: var(--quiet); text-align: right; text-indent: 0;
}
.code ins { background: color-mix(in srgb, var(--lit) 70%, var(--card)); }
.code .fault::before { background: var(--bad); color: var(--on-accent); }`;

export const style = theme + page + cards + pictures + table + answer;
