import BatonCodecs
@_exported import BatonFoundation
import BatonMixer
import BatonRuntime
@_exported import COpenAL

/// One of OpenAL Soft's loopback devices, which renders into the app's mixer.
private final class Device {
    /// From alext.h: the keys for a loopback device's channels and samples, with stereo and floats.
    private static let layout: [ALCint] = [0x1990, 0x1501, 0x1991, 0x1406]

    let io = LiveIO(context: .current)
    private let handle: OpaquePointer
    private let format: StreamFormat

    init(_ handle: OpaquePointer) {
        let context = AppContext.current.connect()
        self.handle = handle
        format = StreamFormat(floatsAt: Control.withLock { context.output.sampleRate }, channels: 2)
    }

    /// The app's attributes, with the mixer's format in place of any rate that it asks for.
    func attributes(from given: UnsafePointer<ALCint>?) -> [ALCint] {
        let pairs = sequence(state: given) { next -> [ALCint]? in
            guard let pair = next, pair[0] != 0 else { return nil }
            next = pair + 2
            return [pair[0], pair[1]]
        }
        return pairs.filter { $0[0] != ALC_FREQUENCY }.joined() + Self.layout + [
            ALC_FREQUENCY, ALCint(format.sampleRate), 0,
        ]
    }

    /// Returns false if the session refuses.
    func start() -> Bool {
        guard !io.isRunning else { return true }
        var plan = LiveIO.Plan()
        plan.output = (
            format,
            { [handle] slice in
                [Float](filling: slice.frames * 2) { samples, count in
                    _baton_alcRenderSamples(handle, samples.baseAddress, ALCsizei(slice.frames))
                    count = slice.frames * 2
                }
            }
        )
        do {
            try io.claim()
            try io.isPaused ? io.resume() : io.start(plan)
            return true
        } catch { return false }
    }
}

private let devices = Locked<[OpaquePointer: Device]>([:])

private func device(of context: OpaquePointer?) -> Device? {
    context.flatMap(alcGetContextsDevice).flatMap { handle in devices.update { $0[handle] } }
}

/// Opens a device whose sound goes wherever the session's does, whatever the name.
public func alcOpenDevice(_ devicename: UnsafePointer<ALCchar>!) -> OpaquePointer! {
    guard let handle = _baton_alcLoopbackOpenDevice(nil) else { return nil }
    let device = Device(handle)
    devices.update { $0[handle] = device }
    return handle
}

/// Stops a device and releases it.
@discardableResult
public func alcCloseDevice(_ device: OpaquePointer!) -> ALCboolean {
    device.flatMap { handle in devices.update { $0.removeValue(forKey: handle) } }?.io.stop()
    return _baton_alcCloseDevice(device)
}

/// Makes a context, in stereo at the mixer's rate.
public func alcCreateContext(_ device: OpaquePointer!, _ attrlist: UnsafePointer<ALCint>!) -> OpaquePointer! {
    guard let device, let own = devices.update({ $0[device] }) else { return _baton_alcCreateContext(device, attrlist) }
    return own.io.worker.sync { _baton_alcCreateContext(device, own.attributes(from: attrlist)) }
}

/// Makes a context current and starts its device, also after an interruption. Nil pauses the device. It returns
/// false if the session refuses, though the context is then current.
@discardableResult
public func alcMakeContextCurrent(_ context: OpaquePointer!) -> ALCboolean {
    let old = device(of: alcGetCurrentContext())
    guard _baton_alcMakeContextCurrent(context) != 0 else { return ALCboolean(ALC_FALSE) }
    if context == nil { old?.io.pause() }
    return ALCboolean(device(of: context)?.start() ?? true ? ALC_TRUE : ALC_FALSE)
}

/// Applies the changes that a suspended context has held back, and starts its device after an interruption.
public func alcProcessContext(_ context: OpaquePointer!) {
    _baton_alcProcessContext(context)
    _ = device(of: context)?.start()
}
