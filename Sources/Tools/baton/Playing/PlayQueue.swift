import AVFoundation
import BatonCodecs
import BatonText

/// Files in order. One that cannot be played is reported and skipped.
@MainActor
final class PlayQueue: NSObject {
    struct Settings {
        var volume: Float = 1
        var rate: Float = 1
        var start: TimeInterval = 0
        /// Of the whole list. Negative repeats for ever.
        var repeats = 0
    }

    private(set) var isFinished = false
    private(set) var hasFailures = false
    var onFinish: () -> Void = {}

    private var paths: [String]
    private var settings: Settings
    private var index = 0
    private var player = AVAudioPlayer()
    private var knownTitle: String?

    /// Throws if nothing in the list can be played.
    init(_ paths: [String], _ settings: Settings) throws(Failure) {
        self.paths = paths
        self.settings = settings
        super.init()
        guard open(0) else { throw .reported }
        player.currentTime = settings.start
    }

    var isPlaying: Bool { player.isPlaying }
    var fraction: Double? { player.duration > 0 ? player.currentTime / player.duration : nil }
    var timeText: String { "\(clockText(player.currentTime)) / \(clockText(player.duration))" }

    var title: String {
        let path = paths[index]
        knownTitle =
            knownTitle ?? (try? FileBytes(path: path)).flatMap(BatonCodecs.title(of:))
            ?? URL(fileURLWithPath: path).lastPathComponent
        return knownTitle ?? path
    }

    var volume: Float {
        get { settings.volume }
        set {
            settings.volume = newValue.clamped(to: 0...1)
            player.volume = settings.volume
        }
    }

    func play() -> Bool { player.play() }
    func pause() { player.pause() }
    func move(by seconds: TimeInterval) { player.currentTime += seconds }

    func skip(by files: Int) { go(to: max(0, index + files), playing: isPlaying) }

    private func go(to next: Int, playing: Bool) {
        player.stop()
        if open(next) {
            if playing { _ = play() }
        } else {
            isFinished = true
            onFinish()
        }
    }

    private func open(_ wanted: Int) -> Bool {
        var next = wanted
        while !paths.isEmpty {
            if next >= paths.count {
                guard settings.repeats != 0, paths.count > 1 else { return false }
                (next, settings.repeats) = (0, max(-1, settings.repeats - 1))
            }
            do {
                player = try AVAudioPlayer(contentsOf: URL(fileURLWithPath: paths[next]))
            } catch {
                report(error)
                paths.remove(at: next)
                continue
            }
            (index, knownTitle) = (next, nil)
            (player.delegate, player.volume) = (self, settings.volume)
            (player.enableRate, player.rate) = (true, settings.rate)
            player.numberOfLoops = paths.count == 1 ? settings.repeats : 0
            return true
        }
        return false
    }

    private func report(_ error: any Error) {
        Console.complain(error.localizedDescription)
        hasFailures = true
    }
}

extension PlayQueue: @MainActor AVAudioPlayerDelegate {
    func audioPlayerDidFinishPlaying(_ player: AVAudioPlayer, successfully flag: Bool) {
        go(to: index + 1, playing: true)
    }
    func audioPlayerDecodeErrorDidOccur(_ player: AVAudioPlayer, error: (any Error)?) { error.map(report) }
}
