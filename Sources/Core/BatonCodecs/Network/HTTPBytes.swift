import BatonSupport
import Foundation

/// A URL as bytes that can be read in any order. A dropped connection resumes at the same byte.
///
/// It is unchecked because one worker does all the reading, and other threads touch only what is locked.
package final class HTTPBytes: RemoteBytes, @unchecked Sendable {
    /// Up to this distance, reading and discarding is faster than a new request.
    private static let longestSkip = 128 << 10
    /// Enough to open most files without waiting again.
    private static let openingBytes = 32 << 10

    package private(set) var size: Int?
    package private(set) var location: URL

    private let url: URL
    private let headers: [String: String]
    private let cancellation: Cancellation
    private let role: Role
    private var request: HTTPRequest? { didSet { oldValue?.close() } }
    private var isAnswered = false
    private var first: HTTPRequest.Response?
    private var takesRanges = false
    private var radio: RadioTitles?
    private var kept = RecentBytes()

    package enum Role {
        /// Its reader waits for the server on no thread, or else on its own.
        case background, blocking
        /// A part of a stream that is playing, which is worth more patience than a first request.
        case segment
    }

    package convenience init(_ url: URL, headers: [String: String] = [:], as role: Role = .blocking) {
        self.init(url, headers, Cancellation(), role)
    }

    private init(_ url: URL, _ headers: [String: String], _ cancellation: Cancellation, _ role: Role) {
        (self.url, self.headers, self.cancellation, self.role, location) = (url, headers, cancellation, role, url)
    }

    deinit { request?.close() }

    package var isRemote: Bool { true }
    package var isCancelled: Bool { cancellation.isCancelled }

    package func cancel() { cancellation.cancel() }
    package func setReadIsWanted(_ isWanted: Bool) { cancellation.setReadIsWanted(isWanted) }
    package func takeTitles() -> [(offset: Int, title: String)] { radio?.take() ?? [] }

    package func sibling(at url: URL, isSegment: Bool) -> any RemoteBytes {
        HTTPBytes(url, headers, cancellation, isSegment ? .segment : .blocking)
    }

    package func isReady(otherwise retry: @escaping @Sendable () -> Void) -> Bool {
        guard role == .background, first == nil else { return true }
        if request == nil { try? ask(from: 0) }
        return request?.has(Self.openingBytes, otherwise: retry) ?? true
    }

    package func connect() throws(MediaError) { if first == nil { _ = try fetch(0) } }

    package func read(at wanted: Int, into buffer: UnsafeMutableRawBufferPointer) throws(MediaError) -> Int {
        try connect()
        guard wanted < size ?? .max else { return 0 }
        if let count = kept.copy(from: wanted, into: buffer) { return count }
        return try fetch(wanted) ? kept.copy(from: wanted, into: buffer) ?? 0 : 0
    }

    /// Gets this byte, trying again for three times the timeout. Returns false if the stream ends before it.
    private func fetch(_ wanted: Int) throws(MediaError) -> Bool {
        var (pause, fruitless, deadline) = (0.05, 0, DispatchTime?.none)
        while true {
            do { return try receive(upTo: wanted) } catch {
                guard !cancellation.shouldGiveUp else {
                    // It may have stalled, and the next read must not wait for it.
                    if takesRanges { request = nil }
                    throw MediaError(.cancelled)
                }
                guard case .network(let fault) = error.kind else { throw error }
                let advised = request?.response.headers["retry-after"].flatMap(Double.init) ?? 0
                let isUnderWay = first != nil || role == .segment
                // A stream of unknown length might be live, so there is no telling where a new reply would start.
                let canResume = first == nil || size != nil || takesRanges || radio != nil
                fruitless += fault == .endedEarly && isAnswered ? 1 : 0
                request = nil
                let (limit, next) = (
                    deadline ?? .now() + HTTPRequest.timeout * (isUnderWay ? 3 : 1),
                    DispatchTime.now() + max(pause, min(advised, 5))
                )
                guard fault.isBusy || (isUnderWay && fault.mayPass), canResume, fruitless < 5, next < limit else {
                    throw first != nil && fault == .refused ? MediaError(.endedEarly) : error
                }
                while .now() < next && !cancellation.shouldGiveUp { usleep(25_000) }
                (pause, deadline) = (min(2 * pause, 1), limit)
            }
        }
    }

    private func ask(from offset: Int) throws(MediaError) {
        (request, isAnswered) = (try HTTPRequest(url, headers: headers, from: offset, cancellation), false)
    }

    private func receive(upTo wanted: Int) throws(MediaError) -> Bool {
        var startOfReply: Int?
        if request == nil
            || (isAnswered && (wanted < kept.end || (takesRanges && wanted - kept.end > Self.longestSkip)))
            || (!isAnswered && first != nil)
        {
            try ask(from: takesRanges ? wanted : 0)
        }
        while let request {
            var bytes: [UInt8]
            do { bytes = try request.read() } catch {
                if error == MediaError(.status(416)) && size == nil { return false }
                throw error
            }
            if !isAnswered {
                try accept(request.response, wanted: wanted)
                startOfReply = kept.end
            }
            guard bytes.isEmpty else {
                bytes = radio?.removeMetadata(from: bytes, at: kept.end) ?? bytes
                kept.append(bytes)
                if kept.end > wanted { return true }
                continue
            }
            // A server may send less of a range than was asked for. Any other reply of unknown length is now complete.
            let isPart = request.response.headers["content-range"] != nil
            if wanted >= size ?? .max || (size == nil && radio == nil && !isPart) { return false }
            guard isPart, takesRanges, startOfReply != kept.end else { throw MediaError(.endedEarly) }
            try ask(from: wanted)
        }
        return false
    }

    private func accept(_ response: HTTPRequest.Response, wanted: Int) throws(MediaError) {
        let fields = response.headers
        let range =
            response.status == 206 ? fields["content-range"]?.split { " =-/".contains($0) }.map { Int($0) } ?? [] : []
        let length = range.count == 4 ? range[3] : fields["content-length"].flatMap { Int($0) }
        let total =
            fields["content-encoding"] ?? "identity" == "identity"
            ? length.flatMap { (0..<1 << 56).contains($0) ? $0 : nil } : nil
        let start = range.count == 4 ? range[1] ?? 0 : 0
        if let first, radio == nil {
            let validators = ["etag", "last-modified"].filter { first.headers[$0] != nil && fields[$0] != nil }
            guard total ?? size == size ?? total,
                validators.isEmpty || validators.contains(where: { first.headers[$0] == fields[$0] })
            else { throw MediaError(.other("the file has changed on the server")) }
        }
        let isRadio = fields["icy-metaint"] != nil || (total == nil && fields.keys.contains { $0.hasPrefix("icy-") })
        if first == nil {
            (first, size, location) = (response, isRadio ? nil : total, URL(address: response.location) ?? url)
            radio = isRadio ? RadioTitles() : nil
        }
        guard start <= wanted || radio != nil else {
            throw MediaError(.other("the server sent another part than was asked for"))
        }
        takesRanges =
            radio == nil && (range.count == 4 || (wanted == 0 && total != nil && fields["accept-ranges"] == "bytes"))
        // A live stream resumes at its current position.
        kept.move(to: radio == nil ? start : wanted)
        radio?.restart(interval: fields["icy-metaint"].flatMap { Int($0) })
        isAnswered = true
    }
}
