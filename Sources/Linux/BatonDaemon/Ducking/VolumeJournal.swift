import BatonLinux
import BatonPolicy
import Foundation

/// What the daemon has done to other programs and has yet to undo, so that its successor can (L7).
package struct VolumeJournal: Codable, Equatable {
    /// Enough to recognise a stream, and to put right what the server remembers of it.
    package struct Entry: Codable, Equatable {
        /// The properties under which a server may save a volume, and how a restore id that is made of each begins.
        static let savingKeys = [
            "media.role": "sink-input-by-media-role:", "application.id": "sink-input-by-application-id:",
            "application.name": "sink-input-by-application-name:", "media.name": "sink-input-by-media-name:",
        ]

        var stream: UInt32
        var pid: String?
        var restoreID: String?
        var isMuted: Bool
        package var volume: StreamVolume
        var properties: [String: String]
        /// A volume below this share of the original is the user's doing.
        var lowestGain = Ducking.gain
    }

    /// A stream whose soft volume has been set. Soft volumes end with the stream, so nothing else is stored.
    struct SoftEntry: Codable, Equatable {
        /// The server's cookie.
        var server: UInt32
        var stream: UInt32
    }

    package struct PausedPlayer: Codable, Equatable {
        package var busName: String
        var pid: Int32?
        /// True if it was paused under F2, and is to resume when nothing keeps it paused.
        var resumes: Bool?
    }

    private static let currentVersion = 2
    static var file: JournalFile { JournalFile(name: "volumes.json") }

    private var version = currentVersion
    package var streams: [Entry] = []
    var softStreams: [SoftEntry] = []
    package var pausedPlayers: [PausedPlayer] = []

    /// A journal that cannot be read is kept under another name, and reported.
    static func load(report: (String) -> Void) -> VolumeJournal {
        do {
            var journal = try file.read(Self.self) { (1...currentVersion).contains($0.version) } ?? VolumeJournal()
            journal.version = currentVersion
            return journal
        } catch {
            report(
                "The volume journal is damaged, or from a later Baton, and is now \(error.keptAs). "
                    + "If a program is too quiet, set its volume in a mixer")
            return VolumeJournal()
        }
    }

    func save() throws { try Self.file.write(self == VolumeJournal() ? nil : self) }
}

// Version 1 has no soft streams, and of a stream's properties only the one that is in its restore id.

extension VolumeJournal {
    package init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        version = try fields.decode(Int.self, forKey: .version)
        streams = try fields.decode([Entry].self, forKey: .streams)
        softStreams = try fields.decodeIfPresent([SoftEntry].self, forKey: .softStreams) ?? []
        pausedPlayers = try fields.decode([PausedPlayer].self, forKey: .pausedPlayers)
    }
}

extension VolumeJournal.Entry {
    package init(from decoder: any Decoder) throws {
        let fields = try decoder.container(keyedBy: CodingKeys.self)
        stream = try fields.decode(UInt32.self, forKey: .stream)
        pid = try fields.decodeIfPresent(String.self, forKey: .pid)
        let id = try fields.decodeIfPresent(String.self, forKey: .restoreID)
        restoreID = id
        isMuted = try fields.decode(Bool.self, forKey: .isMuted)
        volume = try fields.decode(StreamVolume.self, forKey: .volume)
        lowestGain = try fields.decodeIfPresent(Float.self, forKey: .lowestGain) ?? Ducking.gain
        properties =
            try fields.decodeIfPresent([String: String].self, forKey: .properties)
            ?? Self.savingKeys.compactMapValues { prefix in
                id?.hasPrefix(prefix) == true ? id.map { String($0.dropFirst(prefix.count)) } : nil
            }
    }
}
