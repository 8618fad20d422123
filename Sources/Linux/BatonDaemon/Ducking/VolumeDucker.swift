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
        var entry: VolumeJournal.Entry
        var gain: Float = 1
        var ramp = Ramp()
        /// The volumes that Baton has set and that the server may still report.
        var applied: [StreamVolume]
        /// The timer that removes this entry once the server has saved the last change.
        var expiry: Cancellable?
        var isGone = false
    }

    /// WirePlumber saves a volume a little after it changes.
    private static let saveDelay: Seconds = 0.5
    /// PulseAudio writes saved volumes to disk this much later, so a killed server may restart with an old one.
    private static let flushDelay: Seconds = 12
    /// How many of its own writes Baton recognises when the server reports them late.
    private static let rememberedWrites = 40

    /// Runs before a stream's volume first changes, and when the stream is no longer tracked.
    var onJournalChange: ([VolumeJournal.Entry]) -> Void = { _ in }

    private let server: SoundServer
    private let queue: EventQueue
    private var inherited: [VolumeJournal.Entry]
    /// Those whose repair the server may not have flushed yet. An orphan's program may have started again before it.
    private var recent: [(entry: VolumeJournal.Entry, time: Seconds, isOrphan: Bool, applied: [StreamVolume])] = []
    private var ducked: [UInt32: Ducked] = [:]
    private var targets: [UInt32: Float] = [:]
    /// The lowest gain, for this ducking, of each stream that the user has turned up further than its gain allows.
    private var floors: [UInt32: Float] = [:]
    private var fade = Ducking.rampDuration
    private var nextStep: Cancellable?
    private var nextRepair: Cancellable?

    init(server: SoundServer, queue: EventQueue, inherited: [VolumeJournal.Entry]) {
        self.server = server
        self.queue = queue
        self.inherited = inherited
    }

    /// - Parameter gains: The wanted gain of every other program's stream.
    func update(gains: [UInt32: Float], fade: Seconds) {
        self.fade = fade
        recent.removeAll { queue.now - $0.time > Self.flushDelay }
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
        floors = floors.filter { gains[$0.key] ?? 1 < 1 }
        var newStreams: [UInt32] = []
        for stream in streams {
            guard let gain = gains[stream.index], let volume = stream.volume else { continue }
            if targets[stream.index] == nil { newStreams.append(stream.index) }
            follow(stream, volume, isNew: targets[stream.index] == nil, wantsDucking: gain < 1)
        }
        for (index, state) in ducked where !state.isGone && gains[index] == nil { handleRemoval(of: index) }
        targets = gains.merging(floors, uniquingKeysWith: max)
        for (index, state) in ducked where targets[index] ?? 1 < state.entry.lowestGain {
            ducked[index]?.entry.lowestGain = targets[index] ?? 1
        }
        if journal != before { onJournalChange(journal) }
        // A stream that appears during ducking is lowered without a ramp (S11).
        for index in newStreams { step(index, isRamp: false) }
        if nextStep == nil { stepAll() }
    }

    /// The volume that the stream has when it is not ducked.
    func ownVolume(of stream: ServerFacts.Stream) -> StreamVolume? {
        ducked[stream.index]?.entry.volume ?? stream.volume
    }

    /// Restores every volume at once, when the daemon exits.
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
            guard let gain = volume.ducking(of: entry) else { continue }
            ducked[entry.stream] = Ducked(entry: entry, gain: gain, applied: [volume])
            targets[entry.stream] = gain
        }
        inherited = []
    }

    private func follow(_ stream: ServerFacts.Stream, _ volume: StreamVolume, isNew: Bool, wantsDucking: Bool) {
        if var state = ducked[stream.index] {
            guard state.applied.contains(where: volume.isClose) else {
                ducked[stream.index] = nil
                let isUserChange = staleDucking(in: stream, volume) == nil
                if isUserChange { recent.removeAll { $0.entry.restoreID == stream.restoreID } }
                if state.gain < 1 && isUserChange {
                    adopt(volume, setWhile: state)
                } else {
                    follow(stream, volume, isNew: false, wantsDucking: wantsDucking)
                }
                return
            }
            // From now on, even a return to the original volume counts as a change by the user.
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
        if gain == 1, let staleDucking = staleDucking(in: stream, volume) { (entry.volume, gain) = staleDucking }
        // Silence needs no lowering, and may only mean that the server has yet to give the stream its volume.
        let canBeLowered = volume.levels.contains { $0 > 0 } && floors[stream.index] != 1
        guard gain < 1 || (wantsDucking && canBeLowered) else { return }
        ducked[stream.index] = Ducked(entry: entry, gain: gain, applied: [volume])
    }

    /// The user has changed a ducked volume. It is heard as set, and goes up by the same factor afterwards (F14).
    private func adopt(_ volume: StreamVolume, setWhile state: Ducked) {
        let loudest = Float(volume.levels.max() ?? 0)
        let limit = max(loudest, Float(max(StreamVolume.normal, state.entry.volume.levels.max() ?? 0)))
        let floor = state.gain > 0 ? pow(loudest / limit, 3) : 1
        if floor > state.gain { floors[state.entry.stream] = floor }
        guard floor < 1 else { return }
        var state = state
        state.gain = max(state.gain, floor)
        (state.entry.volume, state.applied) = (volume.scaled(by: 1 / state.gain), [volume])
        ducked[state.entry.stream] = state
        repairSoon()
    }

    /// PipeWire applies a remembered volume some time after a stream appears, so it need not be a new one.
    private func staleDucking(in stream: ServerFacts.Stream, _ volume: StreamVolume) -> (
        original: StreamVolume, gain: Float
    )? {
        guard let id = stream.restoreID else { return nil }
        // The program may have started again before the repair, even in the middle of a ramp.
        let departed = ducked.values.filter { $0.isGone && $0.applied.contains(where: volume.isClose) }.map(\.entry)
        // A busy WirePlumber may hand out such a volume seconds later.
        let earlier = recent.filter { $0.isOrphan || $0.applied.contains(where: volume.isClose) }.map(\.entry)
        return (departed + earlier).lazy.filter { $0.restoreID == id }
            .compactMap { entry in volume.ducking(of: entry).map { (entry.volume, $0) } }.first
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
        state.gain = isRamp ? state.ramp.next(from: state.gain, towards: target, over: fade) : target
        let volume = state.entry.volume.scaled(by: state.gain)
        state.applied = state.applied.suffix(Self.rememberedWrites) + [volume]
        state.expiry = state.gain == 1 ? scheduleExpiry(index) : nil
        ducked[index] = state
        server.setVolume(volume, ofStream: index)
        if state.gain == target && target < 1 { repairSoon() }
        return true
    }

    private func handleRemoval(of index: UInt32) {
        ducked[index]?.isGone = true
        ducked[index]?.expiry = scheduleExpiry(index)
        repairSoon()
    }

    private func scheduleExpiry(_ index: UInt32) -> Cancellable {
        queue.schedule(after: 2 * Self.saveDelay) { [weak self] in
            guard let self, let state = ducked.removeValue(forKey: index) else { return }
            if state.isGone { repair(state.entry) }
            recent.append((state.entry, queue.now, isOrphan: false, state.isGone ? state.applied : []))
            onJournalChange(journal)
        }
    }

    /// Repairs the saved volumes now, and again after the server has saved the last change.
    private func repairSoon() {
        let repairAll: () -> Void = { [weak self] in
            for state in self?.ducked.values.filter({ $0.gain < 1 }) ?? [] { self?.repair(state.entry) }
        }
        repairAll()
        nextRepair = queue.schedule(after: Self.saveDelay, repairAll)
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

    /// The ducking gain that gives this volume from the original. Nil means that the user changed it.
    fileprivate func ducking(of original: VolumeJournal.Entry) -> Float? {
        gain(relativeTo: original.volume).flatMap { $0 > original.lowestGain - 0.01 && $0 < 1 ? $0 : nil }
    }

    /// PipeWire keeps volumes as floats, and rounds them on the way back.
    fileprivate func isClose(to other: StreamVolume) -> Bool {
        levels.count == other.levels.count && zip(levels, other.levels).allSatisfy { abs(Int($0) - Int($1)) <= 2 }
    }
}
