import Foundation
import TestSupport
import Testing

/// A recording of a sink, as it grows.
struct Ear {
    private static let bytesPerSecond = Double(Samples.rate * 8)

    private let recorder: Program

    init(_ recorder: Program) { self.recorder = recorder }

    func stop() { recorder.signal(SIGKILL) }

    var time: Double {
        let size = try? FileManager.default.attributesOfItem(atPath: recorder.outputFile.path)[.size] as? Int
        return Double((size ?? 0) / 8 * 8) / Self.bytesPerSecond
    }

    func samples(from start: Double, to end: Double? = nil) -> Samples {
        let file = try? FileHandle(forReadingFrom: recorder.outputFile)
        func offset(_ time: Double) -> Int { Int(max(0, time) * Double(Samples.rate)) * 8 }
        try? file?.seek(toOffset: UInt64(offset(start)))
        return Samples(raw: (try? file?.read(upToCount: offset(end ?? time) - offset(start))) ?? Data())
    }

    /// Waits until each tone has held its gain for a fifth of a second, from now on.
    func waitFor(_ gains: [Double: Float]) throws {
        let start = time
        var heard: [Double: [Float]] = [:]
        try waitUntil("the gains \(gains); the last were \(heard)") {
            let end = time
            guard end - start >= 0.2 else { return false }
            let last = samples(from: end - 0.2, to: end)
            heard = Dictionary(
                uniqueKeysWithValues: gains.keys.map { ($0, [last[0..<0.1].gain($0), last[0.1..<0.2].gain($0)]) })
            return gains.allSatisfy { hertz, gain in heard[hertz, default: []].allSatisfy { $0 ≈ (gain ± 0.02) } }
        }
    }

    /// Waits until this much more has been recorded, and returns it.
    @discardableResult
    func hear(_ seconds: Double) throws -> Samples {
        let start = time
        try waitUntil("more of the recording") { time >= start + seconds }
        return samples(from: start, to: start + seconds)
    }

    /// Where in `Fixtures.music` each twentieth of a second of this recording came from, or nil where it was silent.
    func musicPositions(from start: Double = 0) -> [Double?] {
        let all = samples(from: start)
        return stride(from: 0, to: all.duration - 0.05, by: 0.05).map { time in
            let window = all[time..<time + 0.05]
            let isWhole = stride(from: 0, to: 0.045, by: 0.002).allSatisfy {
                window[$0..<$0 + 0.002].channel(1).contains { abs($0) > 0.03 }
            }
            return isWhole ? (window.pitch(channel: 1) - 1000) / 100 : nil
        }
    }
}

enum Fixtures {
    private static let folder = Scratch()

    /// 440 Hz on the left tells the level. On the right, a sweep of 100 Hz a second tells the position.
    static let music = make(
        "music.mp3", "0.25*sin(2*PI*440*t)|0.25*sin(2*PI*(1000*t+50*t*t))", 120, 44_100, ["-b:a", "320k"])
    static let prompt = make("prompt.wav", "0.25*sin(2*PI*880*t)|0", 2)
    static let longPrompt = tone(880)
    static let otherPrompt = tone(660)

    private static let tones = Dictionary(
        uniqueKeysWithValues: [440, 550, 660, 770, 880, 990].map {
            ($0, make("\($0).wav", "0.25*sin(2*PI*\($0)*t)|0", 120))
        })

    /// Two minutes of a multiple of 110 Hz, from 440 to 990.
    static func tone(_ hertz: Int) -> String { tones[hertz, default: ""] }

    private static func make(
        _ name: String, _ expression: String, _ seconds: Double, _ rate: Int = 48_000, _ options: [String] = []
    ) -> String {
        do { return try folder.audio(name, expression, seconds: seconds, rate: rate, options).path } catch {
            fatalError("\(error)")
        }
    }
}

/// Checks that music went on from where it stopped: nothing was skipped, and nothing was heard twice.
func expectContinuity(
    _ positions: [Double?], skippingAtMost skip: Double = 0, at location: SourceLocation = #_sourceLocation
) {
    let heard = positions.compactMap { $0 }
    #expect(heard.count > 4, sourceLocation: location)
    // Each edge of a gap spoils one window.
    for (earlier, later) in zip(heard, heard.dropFirst()) {
        #expect(
            (-0.05...0.25 + skip).contains(later - earlier), "from \(earlier) s to \(later) s", sourceLocation: location
        )
    }
}
