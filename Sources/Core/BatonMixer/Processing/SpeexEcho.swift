import BatonSupport

/// SpeexDSP's adaptive filter, and its suppressor for what the filter leaves. The library is loaded on first need,
/// so that only programs that process voice need it.
final class SpeexEcho {
    private typealias State = UnsafeMutableRawPointer?
    private typealias Create = @convention(c) (Int32, Int32) -> State
    private typealias Control = @convention(c) (State, Int32, UnsafeMutableRawPointer?) -> Int32
    private typealias Cancel =
        @convention(c) (State, UnsafeRawPointer, UnsafeRawPointer, UnsafeMutableRawPointer) -> Void
    private typealias Suppress = @convention(c) (State, UnsafeMutableRawPointer) -> Int32
    private typealias Destroy = @convention(c) (State) -> Void

    // From speex_echo.h and speex_preprocess.h.
    private static let setSamplingRate: Int32 = 24
    private static let setEchoState: Int32 = 24
    private static let setNoiseSuppress: Int32 = 18

    let frames: Int
    private let library: DynamicLibrary
    private let filter: State
    private let suppressor: State
    private let functions: (cancel: Cancel, suppress: Suppress)

    init?(sampleRate: Int, frames: Int, tail: Int) {
        guard let library = DynamicLibrary("libspeexdsp.so.1") else { return nil }
        (self.library, self.frames) = (library, frames)
        functions = ((library["speex_echo_cancellation"] as Cancel), (library["speex_preprocess_run"] as Suppress))
        filter = (library["speex_echo_state_init"] as Create)(Int32(frames), Int32(tail))
        suppressor = (library["speex_preprocess_state_init"] as Create)(Int32(frames), Int32(sampleRate))
        // Turning the denoiser off would turn the suppressor off with it, so it is set to take away nothing.
        var (rate, noiseDecibels) = (Int32(sampleRate), Int32(0))
        _ = (library["speex_echo_ctl"] as Control)(filter, Self.setSamplingRate, &rate)
        _ = (library["speex_preprocess_ctl"] as Control)(suppressor, Self.setNoiseSuppress, &noiseDecibels)
        _ = (library["speex_preprocess_ctl"] as Control)(suppressor, Self.setEchoState, filter)
    }

    deinit {
        (library["speex_preprocess_state_destroy"] as Destroy)(suppressor)
        (library["speex_echo_state_destroy"] as Destroy)(filter)
    }

    /// Each has `frames` samples.
    func cancel(_ played: [Float], in captured: [Float]) -> [Float] {
        let layout = PCMLayout(bits: 16)
        var cleaned = [UInt8](repeating: 0, count: frames * layout.width)
        functions.cancel(filter, layout.bytes(of: captured), layout.bytes(of: played), &cleaned)
        _ = functions.suppress(suppressor, &cleaned)
        return layout.samples(in: cleaned[...])
    }
}
