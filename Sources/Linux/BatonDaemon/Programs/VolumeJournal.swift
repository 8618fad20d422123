import BatonLinux
import BatonPulse
import Foundation

/// What the daemon has done to other programs and has yet to undo, so that its successor can (L7).
package struct VolumeJournal: Codable, Equatable {
    /// Enough to recognise a stream, and to put right what the server remembers of it.
    package struct Entry: Codable, Equatable {
        package var stream: UInt32
        package var pid: String?
        package var restoreID: String?
        package var isMuted: Bool
        package var volume: StreamVolume
    }

    package struct PausedPlayer: Codable, Equatable {
        package var busName: String
        package var pid: Int32?
    }

    private static let currentVersion = 1

    package static var file: URL { UserFolders.state.appending(path: "volumes.json") }

    private var version = currentVersion
    package var streams: [Entry] = []
    package var pausedPlayers: [PausedPlayer] = []

    /// A journal that cannot be read is kept under another name, and reported.
    static func load(report: (String) -> Void) -> VolumeJournal {
        guard FileManager.default.fileExists(atPath: file.path) else { return VolumeJournal() }
        if let journal = try? JSONDecoder().decode(Self.self, from: Data(contentsOf: file)),
            journal.version == currentVersion
        {
            return journal
        }
        let spare = file.appendingPathExtension("damaged")
        rename(file.path, spare.path)
        report(
            "The volume journal is damaged, or from a later Baton, and is now \(spare.path). If a program is too quiet, set its volume in a mixer"
        )
        return VolumeJournal()
    }

    func save() throws {
        guard self == VolumeJournal() else { return try Self.file.replaceContent(with: JSONEncoder().encode(self)) }
        unlink(Self.file.path)
    }
}
