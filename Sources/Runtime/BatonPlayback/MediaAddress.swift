import BatonCodecs
import BatonHost
import Foundation

/// A file or a URL, and the way to open it away from the caller's thread.
package struct MediaAddress: Sendable {
    package struct Opened: @unchecked Sendable {
        package let decoder: any AudioDecoder
        package let bytes: any ByteSource
        let worker: any Worker
    }

    package let url: URL
    private let headers: [String: String]

    package init(_ url: URL, headers: [String: String] = [:]) {
        self.url = url
        self.headers = headers
    }

    /// The completion runs on a worker, without the lock. Releasing the result cancels all use of the network.
    package func open(on host: any AudioHost, completion: @escaping @Sendable (Result<Opened, MediaError>) -> Void)
        -> ScheduledWork
    {
        let worker = host.makeWorker(named: "load")
        let remote = url.isFileURL || url.scheme == nil ? nil : host.bytes(of: url, headers: headers)
        @Sendable func attempt() {
            worker.run {
                guard remote?.isReady(otherwise: attempt) ?? true else { return }
                completion(
                    Result { () throws(MediaError) in
                        guard let remote else {
                            let file = try FileBytes(path: url.path)
                            return Opened(decoder: try openDecoder(for: file), bytes: file, worker: worker)
                        }
                        let (decoder, bytes) = try openRemoteDecoder(for: remote)
                        return Opened(decoder: decoder, bytes: bytes, worker: worker)
                    })
            }
        }
        attempt()
        return ScheduledWork { remote?.cancel() }
    }
}

extension MediaAddress.Opened {
    /// - Parameter onProgress: Runs on the worker when a remote track's buffer has changed.
    package func makeTrack(ahead: Double, onProgress: @escaping @Sendable () -> Void) -> any Track {
        guard let remote = bytes as? any RemoteBytes else { return LocalTrack(decoder) }
        return StreamTrack(decoder, remote, worker: worker, ahead: ahead, onProgress: onProgress)
    }
}
