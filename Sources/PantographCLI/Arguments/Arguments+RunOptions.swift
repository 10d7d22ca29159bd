import Pantograph

extension Arguments {
    /// The options as the library takes them. Of one that is given twice, the last counts unless it repeats.
    func runOptions() throws(LayoutError) -> RunOptions {
        var options = RunOptions()
        for option in Option.allCases {
            guard let setting = option.setting else { continue }
            for text in values(of: option).suffix(setting.isRepeatable ? .max : 1) {
                try options.set(setting, to: text)
            }
        }
        options.scenes = values(of: .scene)
        options.configuration = has(.noConfig) ? .ignored : self[.config].map { .file($0) } ?? .nearest
        options.drawsPictures = has(.html)
        options.roundsFrames = !has(.noRounding)
        options.isTimed = has(.timings)
        options.outputs = ["/dev/stdout", "/dev/stderr"]
        return options
    }
}
