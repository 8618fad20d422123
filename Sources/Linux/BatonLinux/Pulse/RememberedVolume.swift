import CPulse
import Foundation

/// Rewrites the volume that PulseAudio remembers for a program, and leaves live streams alone.
///
/// An entry is replaced whole, so it is read first to keep the device that the user chose for the program.
final class RememberedVolume {
    private let id: String
    private let volume: StreamVolume
    private let isMuted: Bool
    private var device: String?

    init(id: String, volume: StreamVolume, isMuted: Bool) {
        self.id = id
        self.volume = volume
        self.isMuted = isMuted
    }

    /// Under libpulse's lock. It keeps itself alive until the server has answered.
    func start(_ context: OpaquePointer) -> OpaquePointer? {
        let retained = Unmanaged.passRetained(self)
        let operation = pa_ext_stream_restore_read(
            context,
            { context, entry, _, userData in
                guard let this = userData.map({ Unmanaged<RememberedVolume>.fromOpaque($0) }) else { return }
                if let entry {
                    this.takeUnretainedValue().note(entry.pointee)
                } else {
                    this.takeRetainedValue().write(context)
                }
            }, retained.toOpaque())
        if operation == nil { retained.release() }
        return operation
    }

    private func note(_ entry: pa_ext_stream_restore_info) {
        if entry.name.map({ String(cString: $0) }) == id { device = entry.device.map { String(cString: $0) } }
    }

    private func write(_ context: OpaquePointer?) {
        let (name, device) = (strdup(id), device.flatMap { strdup($0) })
        defer { for text in [name, device] { free(text) } }
        let (levels, map) = volume.native
        var entry = pa_ext_stream_restore_info(
            name: name, channel_map: map, volume: levels, device: device, mute: isMuted ? 1 : 0)
        pa_ext_stream_restore_write(context, PA_UPDATE_REPLACE, &entry, 1, 0, nil, nil).map(pa_operation_unref)
    }
}
