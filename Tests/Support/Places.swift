import Foundation

package struct TestFailure: Error, CustomStringConvertible {
    package let description: String

    package init(_ description: String) { self.description = description }
}

package enum Places {
    package static let repository = URL(fileURLWithPath: #filePath).appending(path: "../../..").standardized
    /// Where SwiftPM put the executables.
    package static let products = URL(fileURLWithPath: "/proc/self/exe").resolvingSymlinksInPath()
        .deletingLastPathComponent()
    package static let baton = products.appending(path: "baton").path

    /// Files from real encoders and taggers. They belong to other people, so they are not in the repository.
    package static let realAudio =
        ProcessInfo.processInfo.environment["BATON_TEST_AUDIO"].map { URL(fileURLWithPath: $0) }
        ?? repository.appending(path: "../shared/audio").standardized

    package static var hasRealAudio: Bool {
        FileManager.default.fileExists(atPath: realAudio.appending(path: "expected.json").path)
    }

    package static func isInstalled(_ program: String) -> Bool {
        (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":")
            .contains { FileManager.default.isExecutableFile(atPath: "\($0)/\(program)") }
    }
}

/// A temporary folder. All of them are removed when the test process exits.
package struct Scratch: Sendable {
    private static let root: URL = {
        atexit { try? FileManager.default.removeItem(at: Scratch.root) }
        return FileManager.default.temporaryDirectory.appending(path: "baton-tests-\(UUID())")
    }()

    package let url = root.appending(path: UUID().uuidString)

    package init() { try? FileManager.default.createDirectory(at: url, withIntermediateDirectories: true) }

    package subscript(name: String) -> URL { url.appending(path: name) }

    @discardableResult
    package func write(_ name: String, _ data: Data) throws -> URL {
        try data.write(to: self[name])
        return self[name]
    }

    @discardableResult
    package func write(_ name: String, _ text: String) throws -> URL { try write(name, Data(text.utf8)) }

    /// Encodes one of FFmpeg's `aevalsrc` expressions, in which `|` separates channels.
    @discardableResult
    package func audio(
        _ name: String, _ expression: String = "0.25*sin(2*PI*440*t)", seconds: Double = 1, rate: Int = 48_000,
        _ options: [String] = []
    ) throws -> URL {
        let source = "aevalsrc='\(expression)':s=\(rate),atrim=end_sample=\(Int((seconds * Double(rate)).rounded()))"
        try Program.check(
            ["ffmpeg", "-v", "error", "-y", "-f", "lavfi", "-i", source] + options + ["file:" + self[name].path])
        return self[name]
    }
}

/// Polls until the condition holds.
package func waitUntil(_ what: @autoclosure () -> String, within seconds: Double = 20, _ condition: () throws -> Bool)
    throws
{
    let deadline = ContinuousClock.now + .seconds(seconds)
    while try !condition() {
        guard .now < deadline else { throw TestFailure("Gave up waiting for \(what())") }
        usleep(5000)
    }
}

/// What is known about one of the real files.
package struct RealFile: Decodable, Sendable {
    /// `expected.json` has the lengths of FFmpeg's full decodes. These files say how much of that is padding.
    private static let trueLengths = [
        "id3v24-lyrics.mp3": 1, "itunes-gapless.m4a": 3, "aac.caf": 4.303, "podcast.m4a": 0.144,
        "multi-artist.m4a": 0.523,
    ]

    package static let all: [String: RealFile] =
        (try? JSONDecoder().decode(
            [String: RealFile].self, from: Data(contentsOf: Places.realAudio.appending(path: "expected.json"))))
        ?? [:]
    package static let names = all.keys.sorted()

    package static func path(_ name: String) -> String { Places.realAudio.appending(path: name).path }
    package static func trueLength(_ name: String) -> Double { trueLengths[name] ?? all[name]?.duration ?? 0 }

    package let codec: String
    package let sampleRate: Int
    package let channels: Int
    package let duration: Double
    package let title: String?
    package let artist: String?
    package let album: String?
    package let artworkBytes: Int?
    package let hasLyrics: Bool?
}
