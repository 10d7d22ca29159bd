@_exported import LayoutDocuments
@_exported import LayoutEngine
@_exported import LayoutModel
@_exported import LayoutReports
@_exported import LayoutScaling
@_exported import LayoutVerification
@_exported import LinearConstraints
@_exported import TextMetrics
