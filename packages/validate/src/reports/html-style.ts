export const REPORT_STYLE = `
:root { color-scheme: light dark; --page: #f5f4f0; --card: #fff; --ink: #1f2328; --soft: #5a626b; --line: #dcdad3;
  --good: #1a7340; --warn: #8a5a00; --bad: #b3261e; --info: #245ea8 }
@media (prefers-color-scheme: dark) { :root { --page: #15171a; --card: #1e2125; --ink: #e7e5e0; --soft: #a0a7b0;
  --line: #353a40; --good: #62c98b; --warn: #e6b450; --bad: #ff8b82; --info: #82b4f5 } }
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif }
main { max-width: 62rem; margin: 0 auto; padding: 2rem 1rem; overflow-wrap: anywhere }
h1 { margin: 0 0 .25rem; font-size: 1.7rem } h2 { margin: 0; font-size: 1.1rem }
p { margin: .3rem 0 } a { color: inherit }
code { font: .87em ui-monospace, Consolas, monospace }
.soft, dt, th { color: var(--soft) }
.passed { --tone: var(--good) } .warnings, .warning { --tone: var(--warn) }
.failed, .error, .unusable { --tone: var(--bad) } .info { --tone: var(--info) }
.badge { padding: .05rem .6rem; border: 1px solid; border-radius: 1rem; color: var(--tone); font-size: .82rem;
  font-weight: 600; white-space: nowrap }
section, table { width: 100%; margin-top: 1.25rem; border: 1px solid var(--line); border-radius: .5rem; background: var(--card) }
section { padding: 1rem 1.25rem; border-top: 3px solid var(--tone) }
section > header { display: flex; flex-wrap: wrap; gap: .5rem; align-items: baseline; justify-content: space-between }
table { border-spacing: 0 } th, td { padding: .45rem .9rem; text-align: left; font-weight: normal }
td { border-top: 1px solid var(--line) } .number { text-align: right; white-space: nowrap }
article { margin: .9rem 0; padding-left: .9rem; border-left: 3px solid var(--tone) }
dl { display: grid; grid-template-columns: max-content 1fr; gap: .1rem .9rem; margin: .3rem 0 } dd { margin: 0 }
details { margin-top: .6rem } summary { cursor: pointer; color: var(--soft) }
footer { margin-top: 1.5rem }
`;
