import Foundation

/// The original profiles of the cards that are switched to hands-free, on disk for whoever holds the policy next (L3).
///
/// Programs without a daemon switch cards too. So the journal belongs to the process that holds its lock, and
/// another takes it over only when that one has gone.
final class ProfileJournal {
    private struct Content: Codable {
        var version = 1
        var profiles: [String: String]
    }

    private let file = JournalFile(name: "profiles.json")
    private var lock: FileHandle?
    private var saved: [String: String] = [:]

    /// Returns the profiles that an exited process did not restore.
    func takeOver() throws(JournalFile.Damage) -> [String: String] {
        guard lock == nil, file.exists, acquireLock() else { return [:] }
        defer { if saved.isEmpty { lock = nil } }
        saved = try file.read(Content.self, where: { $0.version == 1 })?.profiles ?? [:]
        return saved
    }

    func save(_ profiles: [String: String]) throws {
        guard profiles != saved, lock != nil || acquireLock() else { return }
        saved = profiles
        defer { if profiles.isEmpty { lock = nil } }
        try file.write(profiles.isEmpty ? nil : Content(profiles: profiles))
    }

    private func acquireLock() -> Bool {
        try? FileManager.default.createDirectory(at: UserFolders.state, withIntermediateDirectories: true)
        let descriptor = open(
            UserFolders.state.appending(path: "profiles.lock").path, O_RDWR | O_CREAT | O_CLOEXEC, 0o600)
        guard descriptor >= 0 else { return false }
        let handle = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
        if flock(descriptor, LOCK_EX | LOCK_NB) == 0 { lock = handle }
        return lock != nil
    }
}
