import BatonHost
import BatonLinux
import BatonPolicy
import Foundation

/// Lowers other programs' streams through the volumes that mixers show, where there are no soft volumes (L7).
///
/// Both servers remember a stream's volume for its program's next run. So whenever a lowered volume
/// has settled, or its stream has gone, the remembered one is put back.
final class VolumeDucker {
    private struct Ducked {
        let entry: VolumeJournal.Entry
        var gain: Float = 1
        /// What the server may still report for volumes that were ours.
        var applied: [StreamVolume]
        /// Set once nothing remains to do but to wait for the server to catch up.
        var forgetting: Cancellable?
        var isGone = false
    }

    /// WirePlumber saves a volume a little after it changes.
    private static let savingTime: Seconds = 0.5
    /// PulseAudio's memory reaches the disk this much later, so a server that is killed may come back with an old one.
    private static let flushingTime: Seconds = 12

    /// Runs before a volume changes for the first time, and when a stream needs no more care.
    var onJournalChange: ([VolumeJournal.Entry]) -> Void = { _ in }

    private let server: SoundServer
    private let queue: EventQueue
    private var inherited: [VolumeJournal.Entry]
    /// Those whose repair the server may not have flushed yet. An orphan's program may have started again before it.
    private var recent: [(entry: VolumeJournal.Entry, time: Seconds, isOrphan: Bool, applied: [StreamVolume])] = []
    private var ducked: [UInt32: Ducked] = [:]
    private var targets: [UInt32: Float] = [:]
    /// Streams whose volume the user set during this ducking. It stands.
    private var overruled: Set<UInt32> = []
    private var nextStep: Cancellable?
    private var nextRepair: Cancellable?

    init(server: SoundServer, queue: EventQueue, inherited: [VolumeJournal.Entry]) {
        self.server = server
        self.queue = queue
        self.inherited = inherited
    }

    /// - Parameter gains: The wanted gain of every other program's stream.
    func update(gains: [UInt32: Float]) {
        recent.removeAll { queue.now - $0.time > Self.flushingTime }
        guard let streams = server.facts?.streams else {
            // The next server remembers volumes too, but numbers its streams afresh.
            inherited += recent.map(\.entry) + ducked.values.map(\.entry)
            (ducked, targets, recent) = ([:], [:], [])
            if !inherited.isEmpty { onJournalChange(journal) }
            return
        }
        let before = journal
        // A server that has just started has no session manager yet, to take a repair.
        if server.facts?.sinks.isEmpty == false { takeOverInherited(streams) }
        overruled = overruled.filter { gains[$0] ?? 1 < 1 }
        var latecomers: [UInt32] = []
        for stream in streams {
            guard let gain = gains[stream.index], let volume = stream.volume else { continue }
            if targets[stream.index] == nil { latecomers.append(stream.index) }
            follow(stream, volume, isNew: targets[stream.index] == nil, wantsDucking: gain < 1)
        }
        for (index, state) in ducked where !state.isGone && gains[index] == nil { letGo(of: index) }
        targets = gains
        if journal != before { onJournalChange(journal) }
        // A latecomer has nothing to ramp from (S11).
        for index in latecomers { step(index, isRamp: false) }
        if nextStep == nil { stepAll() }
    }

    /// Puts every volume back at once, for a daemon that is leaving.
    func restoreAll() {
        targets = [:]
        for index in ducked.keys { step(index, isRamp: false) }
        for state in ducked.values { repair(state.entry) }
        if server.flush() { onJournalChange([]) }
    }

    private var journal: [VolumeJournal.Entry] { inherited + ducked.sorted { $0.key < $1.key }.map(\.value.entry) }

    private func takeOverInherited(_ streams: [ServerFacts.Stream]) {
        for entry in inherited {
            let live = streams.first {
                $0.index == entry.stream && $0.pid == entry.pid && $0.restoreID == entry.restoreID
            }
            guard let volume = live?.volume else {
                repair(entry)
                recent.append((entry, queue.now, isOrphan: true, []))
                continue
            }
            guard let gain = volume.ducking(of: entry.volume) else { continue }
            ducked[entry.stream] = Ducked(entry: entry, gain: gain, applied: [volume])
            targets[entry.stream] = gain
        }
        inherited = []
    }

    private func follow(_ stream: ServerFacts.Stream, _ volume: StreamVolume, isNew: Bool, wantsDucking: Bool) {
        if var state = ducked[stream.index] {
            guard state.applied.contains(where: volume.isClose) else {
                ducked[stream.index] = nil
                let isTheUsers = leftover(in: stream, volume) == nil
                if isTheUsers { recent.removeAll { $0.entry.restoreID == stream.restoreID } }
                if state.gain < 1 && isTheUsers {
                    overruled.insert(stream.index)
                } else {
                    follow(stream, volume, isNew: false, wantsDucking: wantsDucking)
                }
                return
            }
            // From here on, even a return to the original volume is the user's doing.
            if volume.isClose(to: state.entry.volume.scaled(by: state.gain)) && nextStep == nil {
                state.applied = [volume]
            }
            ducked[stream.index] = state
            return
        }
        var entry = VolumeJournal.Entry(
            stream: stream.index, pid: stream.pid, restoreID: stream.restoreID, isMuted: stream.isMuted, volume: volume,
            properties: stream.properties.filter { VolumeJournal.Entry.savingKeys.keys.contains($0.key) })
        var gain: Float = 1
        // It may have started with a lowered volume that the server had saved a moment ago.
        if isNew, entry.restoreID != nil,
            let relative = ducked.values.first(where: {
                $0.entry.restoreID == entry.restoreID && $0.applied.contains(where: volume.isClose)
            }),
            let inheritedGain = volume.gain(relativeTo: relative.entry.volume)
        {
            (entry.volume, gain) = (relative.entry.volume, inheritedGain)
        }
        if gain == 1, let leftover = leftover(in: stream, volume) { (entry.volume, gain) = leftover }
        // Silence needs no lowering, and may only mean that the server has yet to give the stream its volume.
        let canBeLowered = volume.levels.contains { $0 > 0 } && !overruled.contains(stream.index)
        guard gain < 1 || (wantsDucking && canBeLowered) else { return }
        ducked[stream.index] = Ducked(entry: entry, gain: gain, applied: [volume])
    }

    /// PipeWire applies a remembered volume some time after a stream appears, so it need not be a new one.
    private func leftover(in stream: ServerFacts.Stream, _ volume: StreamVolume) -> (
        original: StreamVolume, gain: Float
    )? {
        guard let id = stream.restoreID else { return nil }
        // The program may have started again before the repair, even in the middle of a ramp.
        let departed = ducked.values.filter { $0.isGone && $0.applied.contains(where: volume.isClose) }.map(\.entry)
        // A busy WirePlumber may hand out such a volume seconds later.
        let earlier = recent.filter { $0.isOrphan || $0.applied.contains(where: volume.isClose) }.map(\.entry)
        return (departed + earlier).lazy.filter { $0.restoreID == id }
            .compactMap { entry in volume.ducking(of: entry.volume).map { (entry.volume, $0) } }.first
    }

    private func stepAll() {
        let moved = ducked.keys.filter { step($0, isRamp: true) }
        nextStep = moved.isEmpty ? nil : queue.schedule(after: Ramp.interval) { [weak self] in self?.stepAll() }
    }

    /// Moves a stream towards its target, and says whether it had further to go.
    @discardableResult
    private func step(_ index: UInt32, isRamp: Bool) -> Bool {
        let target = targets[index] ?? 1
        guard var state = ducked[index], !state.isGone, state.gain != target else { return false }
        state.gain = isRamp ? Ramp.next(from: state.gain, towards: target) : target
        let volume = state.entry.volume.scaled(by: state.gain)
        state.applied = state.applied.suffix(4 * Ramp.steps) + [volume]
        state.forgetting = state.gain == 1 ? forget(index) : nil
        ducked[index] = state
        server.setVolume(volume, ofStream: index)
        if state.gain == target && target < 1 { repairSoon() }
        return true
    }

    private func letGo(of index: UInt32) {
        ducked[index]?.isGone = true
        ducked[index]?.forgetting = forget(index)
        repairSoon()
    }

    private func forget(_ index: UInt32) -> Cancellable {
        queue.schedule(after: 2 * Self.savingTime) { [weak self] in
            guard let self, let state = ducked.removeValue(forKey: index) else { return }
            if state.isGone { repair(state.entry) }
            recent.append((state.entry, queue.now, isOrphan: false, state.isGone ? state.applied : []))
            onJournalChange(journal)
        }
    }

    /// Now, and again once the server has certainly saved the last change.
    private func repairSoon() {
        let repairAll: () -> Void = { [weak self] in
            for state in self?.ducked.values.filter({ $0.gain < 1 }) ?? [] { self?.repair(state.entry) }
        }
        repairAll()
        nextRepair = queue.schedule(after: Self.savingTime, repairAll)
    }

    private func repair(_ entry: VolumeJournal.Entry) {
        guard let id = entry.restoreID else { return }
        server.remember(entry.volume, isMuted: entry.isMuted, for: id, properties: entry.properties)
    }
}

extension ServerFacts.Stream {
    fileprivate var pid: String? { properties["application.process.id"] }
    fileprivate var restoreID: String? { properties["module-stream-restore.id"] }
}

/// The server's scale is the cube root of the gain.
extension StreamVolume {
    fileprivate func scaled(by gain: Float) -> StreamVolume {
        StreamVolume(levels: levels.map { UInt32((Double($0) * cbrt(Double(gain))).rounded()) }, positions: positions)
    }

    fileprivate func gain(relativeTo other: StreamVolume) -> Float? {
        guard let own = levels.max(), let reference = other.levels.max(), reference > 0,
            levels.count == other.levels.count
        else { return nil }
        return isClose(to: other) ? 1 : pow(Float(own) / Float(reference), 3)
    }

    /// Nil for anything that ducking could not have made of the original, which is then the user's doing.
    fileprivate func ducking(of original: StreamVolume) -> Float? {
        gain(relativeTo: original).flatMap { $0 > Ducking.gain - 0.01 && $0 < 1 ? $0 : nil }
    }

    /// PipeWire keeps volumes as floats, and rounds them on the way back.
    fileprivate func isClose(to other: StreamVolume) -> Bool {
        levels.count == other.levels.count && zip(levels, other.levels).allSatisfy { abs(Int($0) - Int($1)) <= 2 }
    }
}
