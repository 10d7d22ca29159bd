/// The parts of the page that are the same in every report.
enum Page {
    static let style = """
        :root { --zoom: 0.5; --error: #c9252d; --warning: #a85f00; --pass: #1a7a3c; --faint: #5f6675;
          --rule: #d9dce3; --accent: #2456e6; }
        * { box-sizing: border-box; }
        [hidden], .failing-only .card:not(.fails, .baseline) { display: none !important; }
        body { margin: 0; background: #f4f5f8; color: #171a21;
          font: 13px/1.4 -apple-system, Inter, "Segoe UI", Helvetica, Arial, sans-serif; }
        header { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 8px 20px;
          align-items: center; padding: 12px 24px; background: #fff; border-bottom: 1px solid var(--rule); }
        header div { flex: 1 1 320px; }
        header p { margin: 0; }
        h1 { margin: 0; font-size: 18px; }
        h1 span { margin-left: 8px; font-weight: 500; }
        h2 { margin: 0 0 10px; font-size: 16px; overflow-wrap: anywhere; }
        h2 span, h2 small { margin-left: 8px; font-size: 13px; font-weight: 400; }
        h3 { margin: 0 0 6px; font-size: 13px; }
        h3 small { margin-left: 6px; font-size: 12px; font-weight: 400; }
        header p, small, footer, summary, .omission { color: var(--faint); }
        input, select { font: inherit; accent-color: var(--accent); }
        input[type=search], select { padding: 4px 8px; border: 1px solid var(--rule); border-radius: 6px;
          background: #fff; }
        main, footer { padding: 0 24px; }
        footer { margin: 16px 0; }
        summary { cursor: pointer; }
        ul, ol { margin: 0; padding: 0; list-style: none; }
        li { overflow-wrap: anywhere; }
        a { color: inherit; }
        .error { color: var(--error); --tone: var(--error); }
        .warning { color: var(--warning); --tone: var(--warning); }
        .pass { color: var(--pass); }

        #unread, #contents { margin-top: 16px; padding: 10px 14px; background: #fff;
          border: 1px solid var(--rule); border-radius: 10px; }
        #unread { border-color: var(--error); }
        #contents ul { margin-top: 8px; columns: 300px; }
        .scene { min-height: 520px; margin-top: 18px; scroll-margin-top: 84px; }
        .scene.built { min-height: 0; }
        .cards { display: flex; flex-wrap: wrap; gap: 10px; }
        .card { max-width: 100%; padding: 10px; background: #fff; border: 1px solid var(--rule);
          border-radius: 10px; }
        .card.fails { border-color: var(--error); }
        .card.baseline h3::after { content: "Baseline"; float: right; margin-left: 8px; color: var(--accent);
          font-size: 12px; font-weight: 500; }
        .panels { display: flex; gap: 10px; align-items: flex-start; overflow-x: auto;
          margin: -3px; padding: 3px; }
        figure { flex: none; min-width: 160px; margin: 0; }
        figcaption { margin-bottom: 5px; font-size: 12px; white-space: nowrap; }
        figcaption span { font-weight: 600; }
        .picture { display: block; width: calc(var(--width) * var(--zoom)); height: auto; border-radius: 3px;
          outline: 1px solid #aab0bd; cursor: crosshair; }
        .picture:focus-visible { outline: 2px solid var(--accent); }
        .picture text { white-space: pre; }
        .mark { fill: var(--tone); fill-opacity: 0.06; stroke: var(--tone); stroke-width: 1.5px;
          vector-effect: non-scaling-stroke; }
        .mark.warning { stroke-width: 1px; }
        .mark.other { fill: none; stroke-dasharray: 4 3; }
        .badge { transform: scale(calc(1 / var(--zoom))); fill: var(--tone); }
        .badge text { fill: #fff; font-size: 10px; font-weight: 700; text-anchor: middle; }
        .chosen { fill: var(--accent); fill-opacity: 0.15; stroke: var(--accent); stroke-width: 2px;
          vector-effect: non-scaling-stroke; }

        /* As wide as the picture above, however long the messages are. */
        .faults { width: 0; min-width: 100%; font-size: 12px; }
        .faults li { margin-top: 8px; cursor: default; }
        .faults li p { display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: 3;
          overflow: hidden; margin: 0; color: #171a21; }
        .faults li:focus p { display: block; }
        @media print { .faults li p { display: block; } }
        .faults li i { display: inline-block; min-width: 14px; margin-right: 5px; border-radius: 7px;
          background: var(--tone); color: #fff; font: normal 700 10px/14px sans-serif; text-align: center; }
        .faults summary, .omission, .notes, .notes li { margin: 6px 0 0; }

        #inspector { position: fixed; z-index: 2; max-width: min(440px, 96vw); padding: 9px 12px;
          border-radius: 8px; background: #171a21; color: #f4f5f8; font-size: 12px; pointer-events: none;
          overflow-wrap: anywhere; --faint: #a9b0c0; --error: #ff9598; --warning: #ffc670; }
        #inspector p { margin: 2px 0 0; }
        #inspector .message { margin: 0 0 8px; padding-bottom: 8px; border-bottom: 1px solid #444b5a; }
        #inspector ul { margin-top: 6px; font: 11px/1.5 ui-monospace, Menlo, Consolas, monospace; }
        """
}
