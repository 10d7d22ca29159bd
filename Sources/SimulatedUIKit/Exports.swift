@_exported import Foundation

@_exported import struct LayoutEngine.LayoutOptions
@_exported import struct LayoutModel.Device
@_exported import struct LayoutModel.LayoutError
@_exported import struct LayoutModel.LayoutScene

#if canImport(CoreGraphics)
    @_exported import CoreGraphics
#endif
