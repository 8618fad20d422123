import BatonHost
import BatonLinux
import BatonPolicy

/// Lowers other programs' streams through PipeWire's soft volumes, which the server never saves and mixers never
/// show (L7).
///
/// A soft volume replaces the stream's own, until anyone writes that again. So it is the gain times the stream's
/// own volume, and is repeated after every such write.
final class SoftDucker {
    private struct Ducked {
        var gain: Float
        var ramp = Ramp()
        /// The stream's own volume at the last write, and the time of that.
        var written: (levels: [Float], isMuted: Bool, time: Seconds)?
        /// The last write, which comes a little after the ramp has ended.
        var repetition: Cancellable?
    }

    /// A report that comes this soon after a write, and shows the same own volume, is taken for its echo.
    private static let echoTime: Seconds = 0.1

    /// Runs before a stream's volume first changes, and when the stream is no longer tracked.
    var onJournalChange: ([VolumeJournal.SoftEntry]) -> Void = { _ in }

    private let graph: PipeWireGraph
    private let queue: EventQueue
    private var inherited: [VolumeJournal.SoftEntry]
    private var cookie: UInt32?
    private var ducked: [UInt32: Ducked] = [:]
    private var targets: [UInt32: Float] = [:]
    private var fade = Ducking.rampDuration
    private var nextStep: Cancellable?

    init(graph: PipeWireGraph, queue: EventQueue, inherited: [VolumeJournal.SoftEntry]) {
        self.graph = graph
        self.queue = queue
        self.inherited = inherited
        graph.onVolumeReport = { [unowned self] in volumeWasReported(of: $0) }
    }

    /// - Parameter gains: The wanted gain of every other program's stream.
    func update(gains: [UInt32: Float], fade: Seconds) {
        self.fade = fade
        let before = journal
        if cookie != graph.cookie {
            // The connection may come back to the same server.
            (inherited, ducked, targets, cookie) = (journal, [:], [:], graph.cookie)
        }
        guard cookie != nil else { return }
        for entry in inherited where entry.server == cookie {
            ducked[entry.stream] = graph.volume(ofStream: entry.stream).map { Ducked(gain: $0.softGain) }
        }
        inherited = []
        for (stream, gain) in gains where gain < 1 && ducked[stream] == nil {
            // A stream that appears during ducking is lowered without a ramp (S11).
            ducked[stream] = Ducked(gain: targets[stream] == nil ? gain : 1)
        }
        targets = gains
        if journal != before { onJournalChange(journal) }
        for (stream, state) in ducked where state.written == nil && state.repetition == nil {
            set(state.gain, of: stream)
        }
        if nextStep == nil { stepAll() }
    }

    /// Restores every volume at once, when the daemon exits.
    func restoreAll() {
        targets = [:]
        for stream in ducked.keys { set(1, of: stream) }
        if graph.flush() { onJournalChange(inherited) }
    }

    private var journal: [VolumeJournal.SoftEntry] {
        inherited + ducked.keys.sorted().compactMap { stream in cookie.map { .init(server: $0, stream: stream) } }
    }

    private func stepAll() {
        let moving = ducked.filter { $0.value.gain != targets[$0.key] ?? 1 }
        for (stream, state) in moving {
            let gain = ducked[stream]?.ramp.next(from: state.gain, towards: targets[stream] ?? 1, over: fade)
            set(gain ?? 1, of: stream)
        }
        nextStep = moving.isEmpty ? nil : queue.schedule(after: Ramp.interval) { [weak self] in self?.stepAll() }
    }

    private func set(_ gain: Float, of stream: UInt32) {
        ducked[stream]?.gain = gain
        write(stream)
        // Someone else's write may be mistaken for the echo of this one.
        ducked[stream]?.repetition = queue.schedule(after: 3 * Self.echoTime) { [weak self] in
            guard let self else { return }
            write(stream)
            guard gain == 1, targets[stream] ?? 1 == 1 else { return }
            ducked[stream] = nil
            onJournalChange(journal)
        }
    }

    private func write(_ stream: UInt32) {
        guard let gain = ducked[stream]?.gain, let volume = graph.volume(ofStream: stream) else { return }
        ducked[stream]?.written = (volume.levels, volume.isMuted, queue.now)
        graph.setSoftVolume(volume.levels.map { $0 * gain }, isMuted: volume.isMuted, ofStream: stream)
    }

    private func volumeWasReported(of stream: UInt32) {
        guard let state = ducked[stream], let volume = graph.volume(ofStream: stream) else { return }
        guard let written = state.written, (written.levels, written.isMuted) == (volume.levels, volume.isMuted) else {
            return set(state.gain, of: stream)
        }
        if queue.now - written.time >= Self.echoTime { write(stream) }
    }
}

extension PipeWireConnection.Volume {
    fileprivate var softGain: Float {
        guard let own = levels.max(), own > 0, let soft = softLevels.max() else { return 1 }
        return min(soft / own, 1)
    }
}
