import CMixKernels
import Synchronization

// Everything that the render thread touches. It is one file so that `@_noLocks` can see all of it:
// the compiler then rejects any lock, allocation or reference count on the way.

/// One stream of frames and its playing state, shared by a `Voice` and the render thread.
struct VoiceState: ~Copyable {
    /// Which thread owns the voice. In `idle` and `finished` the render thread does not access it.
    enum Phase {
        static var idle: UInt8 { 0 }
        static var playing: UInt8 { 1 }
        static var stopping: UInt8 { 2 }
        static var finished: UInt8 { 3 }
    }

    /// Frame `n` is at `(origin + n) % period`. It is a ring that is refilled, or a whole clip.
    let samples: UnsafeMutablePointer<Float>
    let channels: Int
    let period: Int
    let origin: Int
    let phase = Atomic<UInt8>(0)
    /// Frame counts since the voice was made. They never wrap.
    let written = Atomic<Int>(0)
    let consumed = Atomic<Int>(0)
    let end = Atomic<Int>(.max)
    /// The count of consumed frames at which the writer wants to run again.
    let alarm = Atomic<Int>(.max)
    let isStarved = Atomic<Bool>(false)
    /// On the mixer's clock.
    let startFrame = Atomic<Int>(0)
    /// Whether a start at frame 0 fades in. Any later start does.
    let fadesIn = Atomic<Bool>(false)
    /// How far the mixer's clock may run on before the first frame is stale, and is skipped.
    let alignedTo = Atomic<Int>(-1)

    /// `Level`, guarded by a sequence number that is odd during a write.
    let levelVersion = Atomic<Int>(0)
    let fadeGains = Atomic<UInt64>(0)
    let fadeStart = Atomic<Int>(0)
    let fadeLength = Atomic<Int>(0)
    let panGains = Atomic<UInt64>(0)

    // Accessed only on the render thread.
    var next: UnsafeMutablePointer<VoiceState>?
    var seenLevelVersion = -1
    var level = Level()
    /// What remains of a step in level, which is spread over a short ramp.
    var stepLeft: Float = 0
    var stepRight: Float = 0
    var stepFrames = 0
    /// The start and stop ramp, in frames from silence.
    var envelope = 0
    var hasSounded = false
    /// Frames read beyond `consumed` while fading out, so that a pause keeps its exact position.
    var overhang = 0
}

/// Volume over time, and pan.
package struct Level: Equatable, Sendable {
    package var from: Float = 1
    package var to: Float = 1
    /// In frames consumed, so a fade advances only during playback (P6).
    package var start = 0
    package var length = 0
    package var left: Float = 1
    package var right: Float = 1

    package init() {}

    /// Starts a fade to this volume, linear in amplitude (P6).
    package mutating func fade(to volume: Float, at frame: Int, over duration: Double, sampleRate: Int) {
        (from, to, start) = (self.volume(at: frame), volume, frame)
        length = duration > 0 ? Int(min(duration, 1e6) * Double(sampleRate)) : 0
    }

    /// Lowers the side that the pan points away from (P5).
    package mutating func setPan(_ pan: Float) { (left, right) = (min(1, 1 - pan), min(1, 1 + pan)) }

    @_noLocks
    package func volume(at frame: Int) -> Float {
        if frame >= start &+ length { return to }
        return frame <= start ? from : from + (to - from) * Float(frame &- start) / Float(length)
    }
}

struct MixerState: ~Copyable {
    let rampFrames: Int
    let usesVectors: Bool
    /// Voices that were started since the last render, linked through `next`.
    let inbox = Atomic<UnsafeMutablePointer<VoiceState>?>(nil)
    let frame = Atomic<Int>(0)
    /// The target of the overall gain and the frames to reach it in.
    let gainRequest = Atomic<UInt64>(pack(1, 0))

    // Accessed only on the render thread.
    var voices: UnsafeMutablePointer<VoiceState>?
    var seenGainRequest = pack(1, 0)
    var gain: Float = 1
    var gainTarget: Float = 1
    var gainFrames = 0
    var isSounding = false
    var needsService = false
}

@_noLocks
func pack(_ first: Float, _ second: Float) -> UInt64 {
    UInt64(first.bitPattern) << 32 | UInt64(second.bitPattern)
}

@_noLocks
private func unpack(_ bits: UInt64) -> (Float, Float) {
    (Float(bitPattern: UInt32(truncatingIfNeeded: bits >> 32)), Float(bitPattern: UInt32(truncatingIfNeeded: bits)))
}

/// The render thread's handle on a `Mixer`, which must outlive it. Use it from one thread at a time.
///
/// It is unchecked because it is a pointer to state that only the render thread touches, apart from atomics.
package struct Renderer: @unchecked Sendable {
    let state: UnsafeMutablePointer<MixerState>

    /// Overwrites `output` with interleaved stereo.
    @_noLocks
    package func render(into output: UnsafeMutablePointer<Float>, frames: Int) {
        adoptInbox()
        let now = state.pointee.frame.load(ordering: .relaxed)
        var index = 0
        while index < frames &* 2 {
            output[index] = 0
            index &+= 1
        }

        var voice = state.pointee.voices
        state.pointee.voices = nil
        while let current = voice {
            voice = current.pointee.next
            settle(current, isDone: mix(current, into: output, frames: frames, now: now))
        }
        applyGain(to: output, frames: frames)
        state.pointee.isSounding = state.pointee.voices != nil
        state.pointee.frame.store(now &+ frames, ordering: .releasing)
    }

    /// Drops the voices that are fading out, so that their tails do not play on a new device.
    @_noLocks
    package func discardTails() {
        adoptInbox()
        var voice = state.pointee.voices
        state.pointee.voices = nil
        state.pointee.isSounding = false
        while let current = voice {
            voice = current.pointee.next
            let isStopping = current.pointee.phase.load(ordering: .acquiring) == VoiceState.Phase.stopping
            if isStopping { current.pointee.envelope = 0 }
            settle(current, isDone: isStopping)
        }
    }

    /// Whether a voice has stopped, starved or reached its alarm since the last call.
    @_noLocks
    package func takeServiceRequest() -> Bool {
        let needsService = state.pointee.needsService
        state.pointee.needsService = false
        return needsService
    }

    /// How many frames can be rendered before a voice needs service. Virtual time steps by this.
    @_noLocks
    package func framesUntilService() -> Int {
        adoptInbox()
        let now = state.pointee.frame.load(ordering: .relaxed)
        var soonest = Int.max
        var voice = state.pointee.voices
        while let current = voice {
            voice = current.pointee.next
            if current.pointee.phase.load(ordering: .acquiring) == VoiceState.Phase.stopping {
                soonest = min(soonest, max(1, current.pointee.envelope))
            } else if !current.pointee.isStarved.load(ordering: .relaxed) {
                let due = min(
                    current.pointee.alarm.load(ordering: .relaxed), current.pointee.written.load(ordering: .relaxed))
                let delay = max(0, current.pointee.startFrame.load(ordering: .relaxed) &- now)
                soonest = min(soonest, max(1, delay &+ due &- current.pointee.consumed.load(ordering: .relaxed)))
            }
        }
        return soonest
    }

    @_noLocks
    private func adoptInbox() {
        var voice = state.pointee.inbox.exchange(nil, ordering: .acquiring)
        while let current = voice {
            voice = current.pointee.next
            link(current)
        }
    }

    @_noLocks
    private func link(_ voice: UnsafeMutablePointer<VoiceState>) {
        voice.pointee.next = state.pointee.voices
        state.pointee.voices = voice
    }

    /// Keeps a voice, or hands it back. Once handed back it may be freed at any moment.
    @_noLocks
    private func settle(_ voice: UnsafeMutablePointer<VoiceState>, isDone: Bool) {
        guard isDone else { return link(voice) }
        let hasEnded = voice.pointee.consumed.load(ordering: .relaxed) >= voice.pointee.end.load(ordering: .acquiring)
        voice.pointee.hasSounded = false
        voice.pointee.overhang = 0
        state.pointee.needsService = true
        if hasEnded { return voice.pointee.phase.store(VoiceState.Phase.finished, ordering: .releasing) }
        let result = voice.pointee.phase.compareExchange(
            expected: VoiceState.Phase.stopping, desired: VoiceState.Phase.idle, ordering: .acquiringAndReleasing)
        if !result.exchanged { link(voice) }
    }

    /// Returns whether the voice has ended or has faded out.
    @_noLocks
    private func mix(
        _ voice: UnsafeMutablePointer<VoiceState>, into output: UnsafeMutablePointer<Float>, frames: Int, now: Int
    ) -> Bool {
        let end = voice.pointee.end.load(ordering: .acquiring)
        let written = voice.pointee.written.load(ordering: .acquiring)
        var position = voice.pointee.consumed.load(ordering: .relaxed)

        if voice.pointee.phase.load(ordering: .acquiring) == VoiceState.Phase.stopping {
            guard voice.pointee.hasSounded else { return true }
            position &+= voice.pointee.overhang
            let count = min(min(frames, voice.pointee.envelope), written &- position)
            mixRamping(voice, from: position, into: output, frames: count, envelopeStep: -1)
            voice.pointee.overhang &+= count
            return count < frames || voice.pointee.envelope == 0
        }

        var done = max(0, voice.pointee.startFrame.load(ordering: .relaxed) &- now)
        guard done < frames else { return false }
        if !voice.pointee.hasSounded {
            let alignedTo = voice.pointee.alignedTo.exchange(-1, ordering: .relaxed)
            if alignedTo >= 0 { position = min(written, position &+ now &- alignedTo) }
            let fadesIn = position > 0 || voice.pointee.fadesIn.load(ordering: .relaxed)
            voice.pointee.envelope = fadesIn ? 0 : state.pointee.rampFrames
        }
        if voice.pointee.overhang > 0 {
            // Restarted during its fade-out: resume from the last frame rendered.
            position &+= voice.pointee.overhang
            voice.pointee.overhang = 0
        }
        readLevel(of: voice, at: position)
        voice.pointee.hasSounded = true

        while done < frames && position < written {
            var count = min(frames &- done, written &- position)
            let level = voice.pointee.level
            let rampLeft = max(
                max(state.pointee.rampFrames &- voice.pointee.envelope, voice.pointee.stepFrames),
                level.start &+ level.length &- position)
            if rampLeft > 0 {
                count = min(count, rampLeft)
                mixRamping(voice, from: position, into: output + done &* 2, frames: count, envelopeStep: 1)
            } else {
                let (offset, channels) = (
                    (voice.pointee.origin &+ position) % voice.pointee.period, voice.pointee.channels
                )
                count = min(count, voice.pointee.period &- offset)
                baton_add_scaled(
                    state.pointee.usesVectors, voice.pointee.samples + offset &* channels, channels, output + done &* 2,
                    count,
                    level.to * level.left, level.to * level.right)
            }
            position &+= count
            done &+= count
        }
        voice.pointee.consumed.store(position, ordering: .releasing)

        let isStarved = position >= written && position < end
        if isStarved != voice.pointee.isStarved.exchange(isStarved, ordering: .relaxed)
            || position >= voice.pointee.alarm.load(ordering: .relaxed)
        {
            state.pointee.needsService = true
        }
        if isStarved && done < frames && position > 0 { voice.pointee.envelope = 0 }
        return position >= end
    }

    @_noLocks
    private func readLevel(of voice: UnsafeMutablePointer<VoiceState>, at position: Int) {
        let version = voice.pointee.levelVersion.load(ordering: .acquiring)
        guard version != voice.pointee.seenLevelVersion, version & 1 == 0 else { return }
        var level = voice.pointee.level
        (level.from, level.to) = unpack(voice.pointee.fadeGains.load(ordering: .acquiring))
        (level.left, level.right) = unpack(voice.pointee.panGains.load(ordering: .acquiring))
        level.start = voice.pointee.fadeStart.load(ordering: .acquiring)
        level.length = voice.pointee.fadeLength.load(ordering: .acquiring)
        guard version == voice.pointee.levelVersion.load(ordering: .acquiring) else { return }

        if voice.pointee.hasSounded {
            let old = voice.pointee.level
            let share = Float(voice.pointee.stepFrames) / Float(max(1, state.pointee.rampFrames))
            let (before, after) = (old.volume(at: position), level.volume(at: position))
            voice.pointee.stepLeft = voice.pointee.stepLeft * share + before * old.left - after * level.left
            voice.pointee.stepRight = voice.pointee.stepRight * share + before * old.right - after * level.right
        }
        voice.pointee.stepFrames = voice.pointee.hasSounded ? state.pointee.rampFrames : 0
        voice.pointee.level = level
        voice.pointee.seenLevelVersion = version
    }

    /// The slow path, for the few milliseconds in which a gain is moving and for fades.
    @_noLocks
    private func mixRamping(
        _ voice: UnsafeMutablePointer<VoiceState>, from position: Int, into output: UnsafeMutablePointer<Float>,
        frames: Int, envelopeStep: Int
    ) {
        let rampFrames = state.pointee.rampFrames
        let scale = 1 / Float(max(1, rampFrames))
        let level = voice.pointee.level
        let (channels, period) = (voice.pointee.channels, voice.pointee.period)
        var (frame, offset) = (0, (voice.pointee.origin &+ position) % period)
        while frame < frames {
            let volume = level.volume(at: position &+ frame)
            let share = Float(voice.pointee.stepFrames) * scale
            let envelope = voice.pointee.envelope >= rampFrames ? 1 : Float(voice.pointee.envelope) * scale
            let source = voice.pointee.samples + offset &* channels
            offset = offset &+ 1 == period ? 0 : offset &+ 1
            output[frame &* 2] += source[0] * envelope * (volume * level.left + voice.pointee.stepLeft * share)
            output[frame &* 2 &+ 1] +=
                source[channels &- 1] * envelope * (volume * level.right + voice.pointee.stepRight * share)
            voice.pointee.stepFrames = max(0, voice.pointee.stepFrames &- 1)
            voice.pointee.envelope = min(rampFrames, voice.pointee.envelope &+ envelopeStep)
            frame &+= 1
        }
    }

    @_noLocks
    private func applyGain(to output: UnsafeMutablePointer<Float>, frames: Int) {
        let request = state.pointee.gainRequest.load(ordering: .relaxed)
        if request != state.pointee.seenGainRequest {
            let (target, length) = unpack(request)
            state.pointee.seenGainRequest = request
            state.pointee.gainTarget = target
            state.pointee.gainFrames = Int(length)
        }
        // A voice that starts during ducking begins at the ducked gain, without a ramp (S11).
        if !state.pointee.isSounding { state.pointee.gainFrames = 0 }

        var frame = 0
        while frame < frames && state.pointee.gainFrames > 0 {
            state.pointee.gain += (state.pointee.gainTarget - state.pointee.gain) / Float(state.pointee.gainFrames)
            state.pointee.gainFrames &-= 1
            output[frame &* 2] *= state.pointee.gain
            output[frame &* 2 &+ 1] *= state.pointee.gain
            frame &+= 1
        }
        guard state.pointee.gainFrames == 0 else { return }
        let gain = state.pointee.gainTarget
        state.pointee.gain = gain
        var index = frame &* 2
        while gain != 1 && index < frames &* 2 {
            output[index] *= gain
            index &+= 1
        }
    }
}
