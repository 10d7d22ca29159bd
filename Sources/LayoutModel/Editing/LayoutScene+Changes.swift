import TextMetrics

/// Changes to one view, in every size class. Editing and variations are both made of these.
extension LayoutScene {
    package mutating func changeRecords(of view: Int, _ change: (inout ViewRecord) -> Void) {
        change(&records[view])
        for index in variants.indices where variants[index].view == view { change(&variants[index].record) }
    }

    package mutating func changeDetails(of view: Int, _ change: (inout ViewDetails) -> Void) {
        var table = details
        details = []
        changeRecords(of: view) { record in
            if record.details < 0 {
                record.details = Int32(clamping: table.count)
                table.append(ViewDetails())
            }
            change(&table[Int(record.details)])
        }
        details = table
    }

    /// Formatting within a text does not outlive it, and nor does the size that it was drawn at.
    package mutating func setText(_ string: String, of view: Int) {
        let isButton = records[view].kind == .button
        changeDetails(of: view) { details in
            let main = details.text?.runs.max { $0.text.count < $1.text.count }
            var text = details.text ?? StyledText(runs: [])
            let font = main?.font ?? (isButton ? details.buttonStyle.font : .system(17))
            text.runs = [TextRun(string, font: font, kern: main?.kern ?? 0)]
            (details.text, details.storedSize) = (text, nil)
        }
    }
}
