import Foundation
import LayoutModel

/// One of an app's images, in a format that a browser draws.
package struct ImageFile: Hashable, Sendable {
    /// Such as `image/png`.
    package let mediaType: String
    package let data: Data
    /// In points.
    package let size: LayoutSize
    /// The same for the same bytes.
    package let id: String

    package init(mediaType: String, data: Data, size: LayoutSize) {
        (self.mediaType, self.data, self.size) = (mediaType, data, size)
        id = "\(data.base64EncodedString()) \(size.width)".digest
    }

    package static func == (left: ImageFile, right: ImageFile) -> Bool { left.id == right.id }

    package func hash(into hasher: inout Hasher) { hasher.combine(id) }
}

/// The image that an image view or a button shows.
package struct ViewImage: Sendable {
    package let file: ImageFile
    /// Interface Builder's name for the content mode, such as `scaleAspectFit`.
    package let contentMode: String
    /// Whether only its shape is drawn, in a tint colour.
    package let isTemplate: Bool

    package init(file: ImageFile, contentMode: String, isTemplate: Bool) {
        (self.file, self.contentMode, self.isTemplate) = (file, contentMode, isTemplate)
    }
}
