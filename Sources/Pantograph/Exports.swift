@_exported import ConflictLogs
@_exported import LayoutChecks
@_exported import LayoutEngine
@_exported import LayoutReports
@_exported import LayoutSearches
@_exported import LinearConstraints
@_exported import PantographProject
@_exported import PantographScenes
