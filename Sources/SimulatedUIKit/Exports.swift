// Members that carry UIKit's name do what UIKit's do, and have a comment only where they differ. That is
// why this folder's format rules ask for no comment on each public declaration.

@_exported import Foundation

@_exported import struct LayoutEngine.LayoutOptions
@_exported import struct LayoutModel.Device
@_exported import struct LayoutModel.LayoutError
@_exported import struct LayoutModel.LayoutScene
