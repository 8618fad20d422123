import Synchronization

/// A ring of stereo frames that one thread fills and a mixer plays.
package final class Voice: @unchecked Sendable {
    package static var capacity: Int { VoiceState.capacity }

    let state = UnsafeMutablePointer<VoiceState>.allocate(capacity: 1)

    /// - Parameter fadesIn: Whether the first frame is in the middle of a sound, where a start would click.
    package init(fadesIn: Bool, level: Level) {
        state.initialize(to: VoiceState(ring: .allocate(capacity: Self.capacity * 2)))
        state.pointee.fadesIn.store(fadesIn, ordering: .relaxed)
        setLevel(level)
    }

    deinit {
        state.pointee.ring.deallocate()
        state.deinitialize(count: 1)
        state.deallocate()
    }

    package var consumed: Int { state.pointee.consumed.load(ordering: .acquiring) }
    package var written: Int { state.pointee.written.load(ordering: .relaxed) }
    package var freeFrames: Int { Self.capacity - (written - consumed) }
    package var isFinished: Bool { phase == VoiceState.Phase.finished }

    var isInMixer: Bool {
        let phase = phase
        return phase == VoiceState.Phase.playing || phase == VoiceState.Phase.stopping
    }

    private var phase: UInt8 { state.pointee.phase.load(ordering: .acquiring) }

    /// Control thread.
    package func setLevel(_ level: Level) {
        state.pointee.levelVersion.wrappingAdd(1, ordering: .acquiringAndReleasing)
        state.pointee.fadeGains.store(pack(level.from, level.to), ordering: .releasing)
        state.pointee.panGains.store(pack(level.left, level.right), ordering: .releasing)
        state.pointee.fadeStart.store(level.start, ordering: .releasing)
        state.pointee.fadeLength.store(level.length, ordering: .releasing)
        state.pointee.levelVersion.wrappingAdd(1, ordering: .releasing)
    }

    /// Says that the first frame belongs at this frame of the mixer's clock. If the voice starts
    /// later it skips what it missed, so it can take over from another voice without a seam.
    package func align(toMixerFrame frame: Int) {
        state.pointee.alignedTo.store(frame, ordering: .relaxed)
    }

    /// Writer thread. The frames must fit.
    package func write(_ samples: ArraySlice<Float>, through map: ChannelMap) {
        let frames = samples.count / map.sourceChannels
        precondition(frames <= freeFrames, "The ring would overflow")
        let offset = written & (Self.capacity - 1)
        let first = min(frames, Self.capacity - offset)
        samples.withUnsafeBufferPointer { source in
            guard let base = source.baseAddress else { return }
            map.apply(to: base, frames: first, into: state.pointee.ring + offset * 2)
            map.apply(to: base + first * map.sourceChannels, frames: frames - first, into: state.pointee.ring)
        }
        state.pointee.written.add(frames, ordering: .releasing)
        if frames > 0 { state.pointee.isStarved.store(false, ordering: .relaxed) }
    }

    /// Writer thread: nothing follows what has been written.
    package func finishWriting() {
        state.pointee.end.store(written, ordering: .releasing)
        state.pointee.isStarved.store(false, ordering: .relaxed)
    }

    /// Asks for service once this many frames have been consumed.
    package func setAlarm(at frame: Int) {
        state.pointee.alarm.store(frame, ordering: .relaxed)
    }
}
