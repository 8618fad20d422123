import BatonSupport
import CCurl
import Foundation

/// One request. The loop's thread fills it, and a reader on any other empties it.
final class HTTPRequest: Sendable {
    struct Response {
        var status = 0
        /// The names are in lower case.
        var headers: [String: String] = [:]
        var location = ""
    }

    enum Step {
        case wait(Double)
        case resume
        case end(NetworkFault)
    }

    private struct State {
        var response = Response()
        var body: [UInt8] = []
        var ending: Result<Void, MediaError>?
        var (isPaused, isClosed) = (false, false)
        var lastActivity = DispatchTime.now()
        var waiter: (@Sendable () -> Void)?
        /// libcurl's handle, as a number so that it can be shared.
        var handle = 0
    }

    /// The transfer pauses while this much is unread.
    private static let largestBacklog = 64 << 10
    static let timeout =
        getenv("BATON_NETWORK_TIMEOUT").flatMap { Double(String(cString: $0)) }.flatMap { $0 > 0 ? min($0, 1000) : nil }
        ?? 10

    let url: URL
    let headerLines: [String]
    private let cancellation: Cancellation
    private let state = Locked(State())

    init(_ url: URL, headers: [String: String], from offset: Int, _ cancellation: Cancellation) throws(MediaError) {
        guard url.isHTTP else { throw MediaError(.unsupportedURL) }
        guard let loop = HTTPLoop.shared else { throw MediaError(.other("libcurl is missing; install libcurl4")) }
        // A line break in a header would let it write the rest of the request.
        headerLines = headers.merging(["Range": "bytes=\(offset)-", "Icy-MetaData": "1"]) { $1 }
            .map { "\($0): \($1)".filter { !$0.isNewline && $0 != "\0" } }.sorted()
        (self.url, self.cancellation) = (url, cancellation)
        cancellation.noteRequest()
        loop.add(self)
    }

    var response: Response { state.update { $0.response } }

    func close() {
        state.update { $0.isClosed = true }
        HTTPLoop.shared?.wake()
    }

    /// Whether it has ended, or this much has come. Of a reply of unknown length, any bytes will do.
    func has(_ count: Int, otherwise waiter: @escaping @Sendable () -> Void) -> Bool {
        state.update {
            let isReady =
                $0.ending != nil || $0.body.count >= ($0.response.headers["content-length"] == nil ? 1 : count)
            $0.waiter = isReady ? nil : waiter
            return isReady
        }
    }

    /// Waits for more of the body. Empty at the end.
    func read() throws(MediaError) -> [UInt8] {
        assertNoLock()
        let arrival = DispatchSemaphore(value: 0)
        while !cancellation.shouldGiveUp, !has(1, otherwise: { arrival.signal() }) {
            _ = arrival.wait(timeout: .now() + 0.1)
        }
        if cancellation.shouldGiveUp { throw MediaError(.cancelled) }
        let last = state.update { state in
            defer { state.body = [] }
            return (body: state.body, ending: state.ending, isPaused: state.isPaused)
        }
        if last.isPaused { HTTPLoop.shared?.wake() }
        if last.body.isEmpty { try last.ending?.get() }
        return last.body
    }

    // MARK: On the loop's thread

    static func from(_ context: UnsafeMutableRawPointer?) -> HTTPRequest {
        Unmanaged.fromOpaque(allocated(context)).takeUnretainedValue()
    }

    func begin(_ handle: HTTPLoop.Handle) { state.update { $0.handle = Int(bitPattern: handle) } }

    func takeHeader(_ bytes: UnsafeRawBufferPointer) -> Int {
        let line = bytes.latin1()
        state.update {
            $0.lastActivity = .now()
            if line.hasPrefix("HTTP/") || line.hasPrefix("ICY ") {
                let location = String(cString: baton_curl_location(allocated(.init(bitPattern: $0.handle))))
                $0.response = Response(
                    status: Int(line.drop { $0 != " " }.dropFirst().prefix(3)) ?? 0, location: location)
                if line.hasPrefix("ICY") { $0.response.headers["icy-name"] = "" }
            } else if let colon = line.firstIndex(of: ":") {
                $0.response.headers[line[..<colon].lowercased()] = line[colon...].dropFirst().trimmingCharacters(
                    in: .whitespacesAndNewlines)
            }
        }
        return bytes.count
    }

    func takeBody(_ bytes: UnsafeRawBufferPointer) -> Int {
        let (result, waiter): (Int, (@Sendable () -> Void)?) = state.update {
            guard (200..<300).contains($0.response.status) else { return (0, nil) }
            ($0.isPaused, $0.lastActivity) = ($0.body.count >= Self.largestBacklog, .now())
            if !$0.isPaused { $0.body += bytes }
            return ($0.isPaused ? Int(CURL_WRITEFUNC_PAUSE) : bytes.count, $0.waiter.take())
        }
        waiter?()
        return result
    }

    func nextStep() -> Step {
        state.update {
            if $0.isClosed || cancellation.isCancelled { return .end(.cancelled) }
            if $0.isPaused && !$0.body.isEmpty { return .wait(.infinity) }
            if $0.isPaused {
                ($0.isPaused, $0.lastActivity) = (false, .now())
                return .resume
            }
            let left =
                Self.timeout - Double(DispatchTime.now().uptimeNanoseconds - $0.lastActivity.uptimeNanoseconds) / 1e9
            return left > 0 ? .wait(left) : .end(.timedOut)
        }
    }

    func end(_ fault: NetworkFault?) {
        state.update { state in
            let status = state.response.status
            // After a redirect, the fault is that of the next address.
            let fault =
                status >= 400 || (status >= 300 && (fault == nil || state.response.headers["location"] == nil))
                ? .status(status) : fault
            state.ending = fault.map { .failure(MediaError($0)) } ?? .success(())
            return state.waiter.take()
        }?()
    }
}

/// Tells the requests of one asset to give up.
final class Cancellation: Sendable {
    /// A read that is nearly done is cheaper to finish than to abandon.
    private static let gracePeriod = 0.1

    private let state = Locked((isCancelled: false, hasRequests: false, endOfReading: DispatchTime.distantFuture))

    var isCancelled: Bool { state.value.isCancelled }
    var shouldGiveUp: Bool { state.update { $0.isCancelled || .now() >= $0.endOfReading } }

    fileprivate func noteRequest() { state.update { $0.hasRequests = true } }

    func cancel() {
        state.update { $0.isCancelled = true }
        if state.value.hasRequests { HTTPLoop.shared?.wake() }
    }

    func setReadIsWanted(_ isWanted: Bool) {
        state.update { $0.endOfReading = isWanted ? .distantFuture : min($0.endOfReading, .now() + Self.gracePeriod) }
    }
}
