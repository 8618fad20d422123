import BatonHost
import BatonPolicy
import Foundation

struct ALSAError: Error, CustomStringConvertible {
    let code: Int32

    var description: String { String(cString: strerror(-code)).lowercased() }
}

/// One open PCM device of libasound, which is loaded on first need. Use it from one thread.
final class ALSADevice {
    private typealias Handle = OpaquePointer?
    private typealias Transfer = @convention(c) (Handle, UnsafeMutableRawPointer?, UInt) -> Int
    private typealias Action = @convention(c) (Handle) -> Int32

    /// SND_PCM_NONBLOCK, SND_PCM_FORMAT_FLOAT_LE and SND_PCM_ACCESS_RW_INTERLEAVED.
    private static let (nonBlocking, float, interleaved): (Int32, Int32, Int32) = (1, 14, 3)
    private static let library: DynamicLibrary? = {
        typealias Handler = @convention(c) () -> Void
        guard let library = DynamicLibrary("libasound.so.2") else { return nil }
        // It would print several lines about every device that fails to open.
        _ = (library["snd_lib_error_set_handler"] as @convention(c) (Handler) -> Int32)({})
        return library
    }()

    private let library: DynamicLibrary
    private let handle: Handle
    private let transfer: Transfer

    /// libasound converts whatever format, rate and channels the device lacks.
    init(_ name: String, _ direction: Direction) throws(ALSAError) {
        typealias Open = @convention(c) (UnsafeMutablePointer<Handle>, UnsafePointer<CChar>, Int32, Int32) -> Int32
        guard let library = Self.library else { throw ALSAError(code: -ELIBACC) }
        var handle: Handle = nil
        // A blocking open would wait for a busy device.
        let code = (library["snd_pcm_open"] as Open)(
            &handle, "plug:'\(name)'", direction == .output ? 0 : 1, Self.nonBlocking)
        guard code >= 0 else { throw ALSAError(code: code) }
        (self.library, self.handle) = (library, handle)
        transfer = library[direction == .output ? "snd_pcm_writei" : "snd_pcm_readi"]
    }

    deinit { _ = (library["snd_pcm_close"] as Action)(handle) }

    func configure(sampleRate: Int, channels: Int, latency: Seconds) throws(ALSAError) {
        typealias SetMode = @convention(c) (Handle, Int32) -> Int32
        typealias SetParameters = @convention(c) (Handle, Int32, Int32, UInt32, UInt32, Int32, UInt32) -> Int32
        _ = (library["snd_pcm_nonblock"] as SetMode)(handle, 0)
        let code = (library["snd_pcm_set_params"] as SetParameters)(
            handle, Self.float, Self.interleaved, UInt32(channels), UInt32(sampleRate), 1, UInt32(latency * 1e6))
        guard code >= 0 else { throw ALSAError(code: code) }
    }

    /// Blocks until all of the samples have been played or recorded. It carries on after an underrun or a suspend.
    func transfer(_ samples: inout [Float], channels: Int) throws(ALSAError) {
        typealias Recover = @convention(c) (Handle, Int32, Int32) -> Int32
        var done = 0
        while done < samples.count {
            let frames = samples[done...].withUnsafeMutableBufferPointer {
                transfer(handle, $0.baseAddress, UInt($0.count / channels))
            }
            let code = frames < 0 ? (library["snd_pcm_recover"] as Recover)(handle, Int32(frames), 1) : 0
            guard code >= 0 else { throw ALSAError(code: code) }
            done += max(0, frames) * channels
        }
    }

    /// The devices that `aplay -L` lists. One that has no direction has both.
    static func hints() -> [(name: String, description: String, direction: Direction?)] {
        typealias List = UnsafeMutablePointer<UnsafeMutableRawPointer?>?
        typealias Find = @convention(c) (Int32, UnsafePointer<CChar>, UnsafeMutablePointer<List>) -> Int32
        typealias Field = @convention(c) (UnsafeRawPointer?, UnsafePointer<CChar>) -> UnsafeMutablePointer<CChar>?
        var list: List = nil
        guard let library, (library["snd_device_name_hint"] as Find)(-1, "pcm", &list) >= 0, let list else { return [] }
        defer { _ = (library["snd_device_name_free_hint"] as @convention(c) (List) -> Int32)(list) }
        return (0...).lazy.map { list[$0] }.prefix { $0 != nil }.map { hint in
            func field(_ key: String) -> String {
                let text = (library["snd_device_name_get_hint"] as Field)(hint, key)
                defer { free(text) }
                return text.map { String(cString: $0) } ?? ""
            }
            return (field("NAME"), field("DESC"), Direction(rawValue: field("IOID").lowercased()))
        }
    }
}
