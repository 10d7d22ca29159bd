import TextMetrics

/// Measures an app's own fonts by shaping their files with HarfBuzz.
///
/// The system font, fonts that were not found and characters that a font lacks go to
/// `SystemTextMeasurer`. One measurer can serve many threads. It needs the package trait `HarfBuzz`.
public struct FontFileMeasurer: TextMeasurer {
    private let fallback = SystemTextMeasurer()
    private let catalog: FontCatalog

    /// Loads every .ttf, .otf and .ttc file in and below the given folders.
    ///
    /// A font is matched by its PostScript name, then its full name, then its family. Where two files have
    /// the same name, the earlier folder wins, and within a folder the first path in sorted order.
    ///
    /// - Throws: ``FontFileError`` if a folder is missing or holds no readable font, or if the package was
    ///   built without the trait.
    public init(directories: [String]) throws { try self.init(directories: directories, files: []) }

    /// The same, and then some single files.
    package init(directories: [String], files: [String]) throws {
        #if HarfBuzz
            catalog = try FontCatalog(folders: directories, files: files, load: HarfBuzzFace.faces(inFile:))
        #else
            throw FontFileError.harfBuzzUnavailable
        #endif
    }

    /// Whether a path is a folder with no font file in it or below it.
    package static func hasNoFonts(in folder: String) -> Bool {
        (try? FontCatalog.fontFiles(in: folder))?.isEmpty == true
    }

    /// The font files that were skipped because they are damaged or could not be opened.
    public var unreadableFiles: [String] { catalog.unreadableFiles }

    /// The vertical measures in the font's `hhea` table.
    public func metrics(of font: TextFont) -> FontMetrics {
        guard let em = catalog.face(for: font)?.metrics else { return fallback.metrics(of: font) }
        let size = font.usableSize
        return FontMetrics(
            ascender: em.ascender * size, descender: em.descender * size, lineGap: em.lineGap * size)
    }

    /// One advance for each Unicode scalar. The first scalar of a ligature carries its width.
    public func advances(of text: String, in font: TextFont) -> [Double] {
        guard let face = catalog.face(for: font) else { return fallback.advances(of: text, in: font) }
        let size = font.usableSize
        let shaped = face.advances(of: text, size: size)
        let substitutes =
            shaped.contains(nil)
            ? fallback.advances(of: text, in: .system(size, weight: face.names.weight)) : []
        return shaped.enumerated().map { index, em in em.map { $0 * size } ?? substitutes[index] }
    }

    /// Whether `font` is the system font or was found in a file.
    public func hasFont(_ font: TextFont) -> Bool {
        fallback.hasFont(font) || catalog.face(for: font) != nil
    }

    /// What was assumed about a font that was not found, or about characters that it lacks.
    public func caveat(for text: String, in font: TextFont) -> String? {
        guard let face = catalog.face(for: font), let name = font.name else {
            return fallback.caveat(for: text, in: font)
        }
        let lacksSome = zip(text.unicodeScalars, face.advances(of: text, size: font.usableSize)).contains {
            scalar, advance in
            advance == nil && !scalar.endsLine
        }
        return lacksSome ? "characters that the font \(name) lacks were measured as the system font" : nil
    }
}

extension FontFileMeasurer: InkMeasurer {
    package func ink(of text: String, in font: TextFont) -> TextInk? {
        catalog.face(for: font)?.ink(Array(text.unicodeScalars))?.scaled(by: font.usableSize)
    }
}
