extension AppSources {
    var isDamaged: Bool { notes.contains { !$0.message.contains("No Xcode project") } }
}
