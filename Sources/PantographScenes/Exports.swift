@_exported import LayoutDocuments
@_exported import LayoutModel
@_exported import LayoutScaling
@_exported import ScalingFactors
@_exported import TextMetrics
