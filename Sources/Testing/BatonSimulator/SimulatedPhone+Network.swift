import BatonCodecs
import BatonHost

/// The phone reaches nothing but what its test serves. Any other `http` or `https` URL is not found.
extension SimulatedPhone {
    /// Serves a file at a URL. Loading it takes no virtual time.
    public func serve(_ url: URL, from file: URL) {
        Control.withLock { machine.network.serve(url) { () throws(MediaError) in try FileBytes(path: file.path) } }
    }

    /// Serves the bytes of a file, such as a `Data.tone`, at a URL.
    public func serve(_ url: URL, data: Data) {
        Control.withLock { machine.network.serve(url) { DataBytes(data) } }
    }
}
