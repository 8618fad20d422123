import BatonCodecs
import BatonHost
import Foundation

extension LinuxHost: MusicServices {
    package var libraryLocation: (index: URL, music: URL?) { (UserFolders.musicIndex, UserFolders.music) }
    package var replayGain: Excerpt.Loudness { .configured }
    package var shuffleSeed: UInt64 { .random(in: 0 ... .max) }

    @Control package func mayUseLibrary(asking: Bool) -> Bool? { true }
    @Control package func makeCompanion(named name: String) -> any AudioHost { LinuxHost(name: name) }

    package func systemMusicPlayer(orMake make: @Control (any AudioHost) -> any MusicPlaying) -> any MusicPlaying {
        SystemMusicClient() ?? Control.withLock { make(makeCompanion(named: "Music")) }
    }

    package func choose(
        among songs: [(title: String, detail: String)], prompt: String?, allowsSeveral: Bool,
        completion: @escaping @Sendable ([Int]) -> Void
    ) {
        let lines = songs.map { $0.detail.isEmpty ? $0.title : "\($0.title) – \($0.detail)" }
        Thread.detachNewThread {
            completion(TerminalPicker()?.choose(among: lines, prompt: prompt, allowsSeveral: allowsSeveral) ?? [])
        }
    }
}

/// A searchable list on the controlling terminal.
private struct TerminalPicker {
    private static let linesShown = 20

    private let terminal: FileHandle

    init?() {
        let descriptor = open("/dev/tty", O_RDWR | O_CLOEXEC)
        guard descriptor >= 0 else { return nil }
        terminal = FileHandle(fileDescriptor: descriptor, closeOnDealloc: true)
    }

    func choose(among lines: [String], prompt: String?, allowsSeveral: Bool) -> [Int] {
        var search = ""
        while true {
            let found = lines.indices.filter { search.isEmpty || lines[$0].searchKey.contains(search) }
            let rows = found.prefix(Self.linesShown).enumerated().map {
                String(format: "%3d  ", $0 + 1) + lines[$1].escapingControls
            }
            let more =
                found.isEmpty
                ? ["Nothing matches."] : found.count > rows.count ? ["     and \(found.count - rows.count) more"] : []
            let help =
                "Type \(allowsSeveral ? "numbers" : "a number") to choose, words to search, or nothing to cancel: "
            try? terminal.write(
                contentsOf: Data(
                    (["", (prompt ?? "Choose music").escapingControls] + rows + more + [help]).joined(separator: "\n")
                        .utf8))

            let answer = String(decoding: terminal.availableData, as: UTF8.self).trimmingCharacters(
                in: .whitespacesAndNewlines)
            let numbers = answer.split { $0 == " " || $0 == "," }.map { Int($0) ?? 0 }
            if numbers.allSatisfy({ $0 >= 1 && $0 <= rows.count }) && (allowsSeveral || numbers.count <= 1) {
                return numbers.map { found[$0 - 1] }
            }
            search = answer.searchKey
        }
    }
}
