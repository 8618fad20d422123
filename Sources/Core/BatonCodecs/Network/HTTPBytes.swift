import BatonSupport
import Foundation

/// A URL as bytes that can be read in any order. A dropped connection resumes at the same byte.
///
/// It is unchecked because one worker does all the reading, and other threads touch only what is locked.
package final class HTTPBytes: RemoteBytes, @unchecked Sendable {
    /// Decoders go back to a file's header again and again, so its start is kept, as are the latest bytes.
    private static let keptBytes = 1 << 20
    /// Up to this distance, reading and discarding is faster than a new request.
    private static let longestSkip = 128 << 10
    /// How long to keep retrying, as a multiple of the connection's timeout.
    private static let retryTimeoutFactor = 3.0

    package private(set) var size: Int?
    package private(set) var location: URL

    private let url: URL
    private let headers: [String: String]
    let cancellation: Cancellation
    private var connection: HTTPConnection?
    private var facts: (takesRanges: Bool, isRadio: Bool)?
    /// The offset of the connection's next byte.
    private var offset = 0
    private var head: [UInt8] = []
    private var recent: [(offset: Int, bytes: [UInt8])] = []
    private var radioMetadata: [UInt8] = []
    private var titles: [(offset: Int, title: String)] = []

    package convenience init(_ url: URL, headers: [String: String] = [:]) { self.init(url, headers, Cancellation()) }

    private init(_ url: URL, _ headers: [String: String], _ cancellation: Cancellation) {
        self.url = url
        self.headers = headers
        self.cancellation = cancellation
        location = url
    }

    package var isRemote: Bool { true }
    package var isCancelled: Bool { cancellation.isCancelled }

    package func cancel() { cancellation.cancel() }
    package func setReadIsWanted(_ isWanted: Bool) { cancellation.setReadIsWanted(isWanted) }
    package func sibling(at url: URL) -> any RemoteBytes { HTTPBytes(url, headers, cancellation) }
    package func isReady(otherwise retry: @escaping @Sendable () -> Void) -> Bool { true }

    package func takeTitles() -> [(offset: Int, title: String)] {
        defer { titles = [] }
        return titles
    }

    package func connect() throws(MediaError) {
        guard facts == nil else { return }
        let first = try HTTPConnection(url, headers: headers, from: 0, cancellation: cancellation)
        (connection, location) = (first, first.location ?? url)
        facts = (first.takesRanges, first.isRadio)
        size = first.isRadio ? nil : first.size
    }

    package func read(at wanted: Int, into buffer: UnsafeMutableRawBufferPointer) throws(MediaError) -> Int {
        try connect()
        while wanted < size ?? .max {
            let kept =
                wanted < head.count
                ? (0, head) : recent.last { ($0.offset..<$0.offset + $0.bytes.count).contains(wanted) }
            if let (start, bytes) = kept {
                let part = bytes.field(wanted - start, buffer.count)
                buffer.copyBytes(from: part)
                return part.count
            }
            guard try fetch(towards: wanted) else { break }
        }
        return 0
    }

    /// Gets some more bytes, trying again for a while. Returns false at the stream's end.
    private func fetch(towards wanted: Int) throws(MediaError) -> Bool {
        let deadline = DispatchTime.now() + Self.retryTimeoutFactor * HTTPConnection.timeout
        var pause = 0.05
        var emptyResponses = 0
        while true {
            do {
                let bytes = try connection(towards: wanted).read()
                if !bytes.isEmpty { keep(bytes) }
                if !bytes.isEmpty || (size == nil && facts?.isRadio == false) { return !bytes.isEmpty }
                throw MediaError(.endedEarly)
            } catch {
                let error = error as? MediaError ?? MediaError(.endedEarly)
                connection = nil
                // Stop retrying a server that keeps responding without data.
                if error != MediaError(.refused) && error != MediaError(.unknownHost) && error != MediaError(.timedOut)
                {
                    emptyResponses += 1
                }
                guard !cancellation.shouldGiveUp, emptyResponses < 4, .now() + pause < deadline else {
                    throw error == MediaError(.timedOut) || isCancelled ? error : MediaError(.endedEarly)
                }
                Thread.sleep(forTimeInterval: pause)
                pause = min(2 * pause, 1)
            }
        }
    }

    private func connection(towards wanted: Int) throws(MediaError) -> HTTPConnection {
        let takesRanges = facts?.takesRanges == true && size != nil
        if let connection, wanted >= offset, !takesRanges || wanted - offset <= Self.longestSkip { return connection }
        connection = nil
        let next = try HTTPConnection(url, headers: headers, from: takesRanges ? wanted : 0, cancellation: cancellation)
        guard size == nil || next.size == size else { throw MediaError(.endedEarly) }
        // A live stream resumes at its current position. A file without ranges is read again up to this offset.
        if facts?.isRadio == true { offset = wanted } else { offset = takesRanges ? wanted : 0 }
        connection = next
        return next
    }

    private func keep(_ bytes: [UInt8]) {
        if facts?.isRadio == true { noteTitle() }
        if offset == head.count && head.count < Self.keptBytes { head += bytes }
        recent.append((offset, bytes))
        while recent.count > 512 || recent.reduce(0, { $0 + $1.bytes.count }) > Self.keptBytes { recent.removeFirst() }
        offset += bytes.count
    }

    /// FFmpeg ends a read at each block of metadata, so a new title applies from this read's first byte.
    private func noteTitle() {
        guard let metadata = connection?.radioMetadata, metadata != radioMetadata else { return }
        radioMetadata = metadata
        let text = TextFile.text(metadata)
        guard let start = text.firstRange(of: "StreamTitle='")?.upperBound else { return }
        let rest = text[start...]
        let title = rest[..<(rest.firstRange(of: "';")?.lowerBound ?? rest.lastIndex(of: "'") ?? rest.endIndex)]
        titles = titles.suffix(63) + [(offset, String(title))]
    }
}
