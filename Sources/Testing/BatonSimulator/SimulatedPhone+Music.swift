import BatonCodecs
import BatonHost
import BatonLibrary
import BatonPolicy
import Foundation

extension SimulatedPhone {
    /// Adds a folder of audio files and playlists to this phone's own library, which starts empty.
    public func addMusic(from folder: URL) throws {
        var problems: [String] = []
        var scan = Scan(try MusicIndex(at: machine.music.index)) { path, problem in
            // A folder of fixtures may hold other things too.
            let url = URL(fileURLWithPath: path)
            guard
                path == folder.standardized.path
                    || (audioFileExtensions.contains(url.pathExtension.lowercased())
                        && !isHidden(url.lastPathComponent))
            else { return }
            problems.append("\(path): \(problem)")
        }
        try scan.run([folder.path])
        if let problem = problems.first { throw SimulationError(problem) }
    }

    /// Says what the user will choose in the next media picker. Without this, or without a match, they cancel.
    public func willPick(titles: String...) { Control.withLock { machine.music.titlesToPick = titles } }
}

/// What a phone's apps share of its music.
final class PhoneMusic: Sendable {
    private let folder = FileManager.default.temporaryDirectory.appending(path: "baton-phone-\(UUID())")
    @Control var titlesToPick: [String] = []
    @Control var systemPlayer: (any MusicPlaying)?

    var index: URL { folder.appending(path: "library.sqlite") }

    func remove() {
        Control.withLock { Control.release(systemPlayer.take()) }
        try? FileManager.default.removeItem(at: folder)
    }
}

extension SimulatedHost: MusicServices {
    nonisolated var libraryLocation: (index: URL, music: URL?) { (music.index, nil) }
    nonisolated var replayGain: Excerpt.Loudness { .off }
    nonisolated var shuffleSeed: UInt64 { 1 }

    func mayUseLibrary(asking: Bool) -> Bool? {
        guard asking, libraryAnswer == nil else { return libraryAnswer }
        libraryAnswer = options.libraryAccess == .allowed
        let outcome =
            options.libraryAccess == .lacksUsageDescription
            ? "without NSAppleMusicUsageDescription, so it is denied" : "and the user has \(options.libraryAccess) it"
        machine?.note("asks for the music library, \(outcome)", about: name)
        return libraryAnswer
    }

    func makeCompanion(named name: String) -> any AudioHost {
        guard let companion = machine?.addHost(named: name, center: NotificationCenter(), isInspected: false) else {
            return self
        }
        // Like a system process, it is never in the background.
        companion.launchOnConnection = Launch(name: name, hasBackgroundAudio: true)
        return companion
    }

    nonisolated func systemMusicPlayer(orMake make: @Control (any AudioHost) -> any MusicPlaying) -> any MusicPlaying {
        Control.withLock {
            if let player = music.systemPlayer { return player }
            let host = makeCompanion(named: "Music")
            let player = make(host)
            music.systemPlayer = player
            if let id = (host as? SimulatedHost)?.id { try? machine?.handle(.designateMusicApp(id)) }
            return player
        }
    }

    nonisolated func choose(
        among songs: [(title: String, detail: String)], prompt: String?, allowsSeveral: Bool,
        completion: @escaping @Sendable ([Int]) -> Void
    ) {
        let titles = Control.withLock {
            defer { music.titlesToPick = [] }
            return music.titlesToPick
        }
        let chosen = titles.compactMap { title in songs.firstIndex { $0.title == title } }
        completion(allowsSeveral ? chosen : Array(chosen.prefix(1)))
    }
}
