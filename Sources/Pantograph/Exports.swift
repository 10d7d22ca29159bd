@_exported import ConflictLogs
@_exported import LayoutEngine
@_exported import LayoutPlanning
@_exported import LayoutReports
@_exported import LayoutVerification
@_exported import LinearConstraints
@_exported import PantographProject
@_exported import PantographScenes
