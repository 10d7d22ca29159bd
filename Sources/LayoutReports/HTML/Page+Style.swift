/// The parts of the page that are the same in every report.
enum Page {
    /// A picture keeps the app's own colours in dark mode, and so do the marks on it.
    static let style = """
        :root { color-scheme: light dark; --zoom: 0.5; --page: #f4f5f8; --card: #fff; --ink: #171a21;
          --faint: #5a6170; --rule: #d9dce3; }
        :root, .picture { --error: #c4222a; --warning: #9a5700; --pass: #17733a; --accent: #2456e6; }
        @media (prefers-color-scheme: dark) {
          :root { --page: #121419; --card: #1d2027; --ink: #e9ebf0; --faint: #a2a9b8; --rule: #363b47;
            --error: #ff8589; --warning: #f2b75c; --pass: #62d08a; --accent: #8aa9ff; }
        }
        * { box-sizing: border-box; }
        [hidden] { display: none !important; }
        html { scroll-padding-top: 112px; }
        body { margin: 0; background: var(--page); color: var(--ink);
          font: 13px/1.45 -apple-system, Inter, "Segoe UI", Helvetica, Arial, sans-serif; }
        header, form { display: flex; flex-wrap: wrap; gap: 8px; align-items: center; }
        header { position: sticky; top: 0; z-index: 1; justify-content: space-between; column-gap: 24px;
          padding: 10px 24px; background: var(--card); border-bottom: 1px solid var(--rule); }
        @media (max-width: 760px), print { header { position: static; } }
        h1, h2, h3, p, ul, ol, figure { margin: 0; padding: 0; list-style: none; }
        h1 { font-size: 18px; }
        h1 span { margin-left: 8px; font-weight: 500; }
        h2 { display: inline; font-size: 16px; }
        h2 span { margin-left: 6px; color: var(--faint); font-size: 13px; font-weight: 400; }
        h3 { font-size: 13px; }
        h3 small { margin-left: 6px; font-weight: 400; }
        small { font-size: 12px; }
        header p, small, footer, .notes, .omission, .facts { color: var(--faint); }
        input, select, button { font: inherit; color: inherit; accent-color: var(--accent); }
        input[type=search], select, button { max-width: 170px; padding: 4px 8px; background: var(--card);
          border: 1px solid var(--rule); border-radius: 6px; }
        :focus-visible { outline: 2px solid var(--accent); outline-offset: 2px; }
        main, footer { padding: 0 24px; }
        main > *, main > .scene, footer { margin: 20px 0; }
        summary, button { cursor: pointer; }
        li, summary, .tile { overflow-wrap: anywhere; }
        .error { color: var(--error); --tone: var(--error); }
        .warning { color: var(--warning); --tone: var(--warning); }
        .pass { color: var(--pass); --tone: var(--pass); }
        #images { position: absolute; width: 0; height: 0; }
        #unread, .tile, .scene { background: var(--card); border: 1px solid var(--rule); border-radius: 10px; }
        #unread { padding: 10px 14px; border-color: var(--error); }

        .overview > div { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 540px), 1fr));
          gap: 10px; margin-top: 8px; }
        .tile { display: flex; gap: 14px; padding: 12px; text-decoration: none; }
        .tile:hover { border-color: var(--accent); }
        .tile h3 { font-size: 15px; }
        .tile h3, .tile p, .faults p { color: var(--ink); }
        .tile p { margin: 4px 0; }
        .thumbnails { display: flex; flex: none; gap: 6px; align-items: flex-start; min-width: 110px; }
        .thumbnails:empty { min-height: 120px; }
        .thumbnails .picture { width: min(110px, calc(200px * var(--ratio))); cursor: inherit; }
        .thumbnails .badge, .thumbnails .zoomed { display: none; }

        .group > summary { margin-bottom: 8px; }
        .scene { margin: 6px 0; padding: 8px 14px; }
        .scene[open] { padding-bottom: 14px; }
        .scene > summary b { font-size: 14px; }
        .scene > summary span, .scene > summary small { margin-left: 8px; }
        .sides { display: flex; flex-wrap: wrap; column-gap: 20px; align-items: flex-start; }
        .faults { flex: 1 1 340px; }
        .faults:not(:has(li)) { display: none; }
        .screens { flex: 99 1 640px; min-width: 0; }
        .faults li { margin-top: 12px; padding-left: 24px; }
        .faults .remark { padding-left: 10px; border-left: 3px solid; color: var(--ink); overflow-wrap: anywhere; }
        .faults i { margin-left: -24px; }
        .faults i, .marks i { display: inline-block; min-width: 17px; margin-right: 7px; border-radius: 9px;
          background: var(--tone); color: var(--card); font: normal 700 10px/17px sans-serif; text-align: center; }
        .cards { display: flex; flex-wrap: wrap; gap: 10px; align-items: flex-start; min-height: 480px;
          margin-top: 12px; }
        .cards.drawn { min-height: 0; }
        .card { max-width: 100%; padding: 10px; background: var(--page); border: 1px solid transparent;
          border-radius: 8px; }
        .card.fails { border-color: var(--error); }
        .card.baseline h3::after { content: "Baseline"; margin-left: 8px; color: var(--accent); font-size: 12px;
          font-weight: 500; }
        .panels { display: flex; flex-wrap: wrap; gap: 6px; align-items: flex-start; margin: 2px -3px 0; }
        figure { min-width: 150px; max-width: 100%; }
        figcaption { margin: 0 3px 2px; font-size: 12px; }
        figcaption span { font-weight: 600; }
        .extra figcaption { width: 0; min-width: calc(100% - 6px); overflow: hidden; text-overflow: ellipsis;
          white-space: nowrap; }
        .content figcaption { color: var(--faint); }
        .window { padding: 3px; overflow: auto; }
        .content .window { max-height: calc(1400px * var(--zoom)); max-width: calc(1400px * var(--zoom)); }
        /* As wide as the picture above, however long the words are. */
        .marks, .facts { width: 0; min-width: 100%; font-size: 12px; }
        .marks li, .omission { margin: 4px 3px 0; cursor: default; }
        .facts:not(:empty), .notes, .notes li { margin-top: 6px; }
        .more { max-width: none; margin-top: 10px; }

        .picture { display: block; width: calc(var(--width) * var(--zoom)); height: auto; border-radius: 3px;
          outline: 1px solid #9aa1b0; outline-offset: 0; cursor: crosshair; }
        .picture:focus-visible { outline: 3px solid var(--accent); }
        .picture text { white-space: pre; }
        .mark, .chosen, .zoomed rect, .fold { vector-effect: non-scaling-stroke; }
        .mark { fill: var(--tone); fill-opacity: 0.08; stroke: var(--tone); stroke-width: 1.5px; }
        .mark.warning { stroke-width: 1px; }
        .mark.other { fill: none; stroke-dasharray: 4 3; }
        .badge { transform: scale(calc(1 / var(--zoom))); fill: var(--tone); }
        .badge text { fill: #fff; font-size: 10px; font-weight: 700; text-anchor: middle; }
        .zoomed { display: none; fill: none; stroke: #c026d3; pointer-events: none; }
        .overlaid .window .zoomed { display: inline; }
        .chosen { fill: var(--accent); fill-opacity: 0.15; stroke: var(--accent); stroke-width: 2px; }

        #inspector { position: fixed; z-index: 2; max-width: min(440px, 96vw); padding: 9px 12px;
          border: 1px solid #555d6e; border-radius: 8px; background: #171a21; color: #f4f5f8; font-size: 12px;
          pointer-events: none; overflow-wrap: anywhere; --faint: #a9b0c0; --error: #ff9598; --warning: #ffc670; }
        #inspector p { margin: 2px 0 0; }
        #inspector .message { margin: 0 0 8px; padding-bottom: 8px; border-bottom: 1px solid #444b5a; }
        #inspector ul { margin-top: 6px; font: 11px/1.5 ui-monospace, Menlo, Consolas, monospace; }
        """
}
