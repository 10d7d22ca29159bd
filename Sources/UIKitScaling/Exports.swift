@_exported import ScalingFactors
