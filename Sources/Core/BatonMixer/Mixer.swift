import CMixKernels
import Synchronization

/// Sums voices into stereo. This is the control side; a host renders through `renderer`.
///
/// Calls must be serialised by the caller. None of them waits for the render thread.
///
/// It is unchecked because it shares atomics with the render thread through a pointer.
package final class Mixer: @unchecked Sendable {
    /// Long enough to hide a start, a stop or a step in level, and too short to hear as a fade.
    package static let standardRampDuration = 0.005

    package let sampleRate: Int
    private let state = UnsafeMutablePointer<MixerState>.allocate(capacity: 1)
    /// Keeps alive whatever the render thread may still be reading.
    private var voices: [ObjectIdentifier: Voice] = [:]

    package init(sampleRate: Int, rampDuration: Double = standardRampDuration, usesVectors: Bool = true) {
        self.sampleRate = sampleRate
        state.initialize(
            to: MixerState(
                rampFrames: Int(rampDuration * Double(sampleRate)), usesVectors: usesVectors && baton_has_vectors()))
    }

    deinit {
        state.deinitialize(count: 1)
        state.deallocate()
    }

    package var renderer: Renderer { Renderer(state: state) }

    /// Frames rendered so far.
    package var frame: Int { state.pointee.frame.load(ordering: .acquiring) }

    /// Moves the gain of the whole mix linearly.
    package func setGain(_ gain: Float, over duration: Double) {
        state.pointee.gainRequest.store(pack(gain, Float(duration * Double(sampleRate)).rounded()), ordering: .relaxed)
    }

    /// Starts or resumes a voice at a frame of this mixer's clock. A past frame means now.
    package func start(_ voice: Voice, at frame: Int = 0) {
        let shared = voice.state
        shared.pointee.startFrame.store(frame, ordering: .relaxed)
        func claim(from phase: UInt8) -> Bool {
            shared.pointee.phase.compareExchange(
                expected: phase, desired: VoiceState.Phase.playing, ordering: .acquiringAndReleasing
            ).exchanged
        }
        guard !claim(from: VoiceState.Phase.stopping), claim(from: VoiceState.Phase.idle) else { return }
        voices[ObjectIdentifier(voice)] = voice
        var head = state.pointee.inbox.load(ordering: .relaxed)
        while true {
            shared.pointee.next = head
            let result = state.pointee.inbox.compareExchange(expected: head, desired: shared, ordering: .releasing)
            if result.exchanged { return }
            head = result.original
        }
    }

    /// Fades a voice out. It keeps its position.
    package func stop(_ voice: Voice) {
        _ = voice.state.pointee.phase.compareExchange(
            expected: VoiceState.Phase.playing, desired: VoiceState.Phase.stopping, ordering: .acquiringAndReleasing)
    }

    /// Releases the voices that the render thread has finished with, and returns whether any remain.
    package func collectVoices() -> Bool {
        voices = voices.filter { $0.value.isInMixer }
        return !voices.isEmpty
    }
}
