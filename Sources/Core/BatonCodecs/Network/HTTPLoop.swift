import BatonSupport
import CCurl
import Foundation

/// The one thread on which libcurl makes every request. It is unchecked because other threads use only `added` and `wake`.
final class HTTPLoop: @unchecked Sendable {
    typealias Handle = UnsafeMutableRawPointer

    static let shared = baton_curl_load().map { HTTPLoop($0.pointee) }
    /// Held inside libcurl, whose TLS library frees its state when the process exits.
    private static let busy = NSLock()

    private let curl: baton_curl_functions
    private let multi: Handle?
    private let added = Locked<[HTTPRequest]>([])
    private var active: [Handle: (request: HTTPRequest, headers: UnsafeMutablePointer<curl_slist>?)] = [:]

    private init(_ curl: baton_curl_functions) {
        (self.curl, multi) = (curl, curl.curl_multi_init())
        atexit { _ = HTTPLoop.busy.lock(before: .now + 1) }
        let thread = Thread { [self] in
            var signals = sigset_t()
            sigfillset(&signals)
            pthread_sigmask(SIG_BLOCK, &signals, nil)
            while true { _ = curl.curl_multi_poll(multi, nil, 0, Int32(Self.busy.withLock(advance) * 1000) + 1, nil) }
        }
        thread.name = "baton.http"
        thread.start()
    }

    func add(_ request: HTTPRequest) {
        added.update { $0.append(request) }
        wake()
    }

    func wake() { _ = curl.curl_multi_wakeup(multi) }

    /// Returns the seconds until a request can next time out.
    private func advance() -> Double {
        for request in added.exchange([]) {
            let headers = request.headerLines.reduce(nil) { curl.curl_slist_append($0, $1) }
            let handle = baton_curl_request(
                request.url.address, headers, { HTTPRequest.from($3).takeHeader(.init(start: $0, count: $2)) },
                { HTTPRequest.from($3).takeBody(.init(start: $0, count: $2)) },
                Unmanaged.passUnretained(request).toOpaque())
            active[allocated(handle)] = (request, headers)
            request.begin(allocated(handle))
            _ = curl.curl_multi_add_handle(multi, handle)
        }
        var count: Int32 = 0
        _ = curl.curl_multi_perform(multi, &count)
        while let message = curl.curl_multi_info_read(multi, &count)?.pointee {
            end(message.easy_handle, fault(message.data.result))
        }
        var wait = 86_400.0
        for (handle, entry) in active {
            switch entry.request.nextStep() {
            case .end(let fault): end(handle, fault)
            case .wait(let time): wait = min(wait, time)
            case .resume:
                if case let code = curl.curl_easy_pause(handle, 0), code != CURLE_OK { end(handle, fault(code)) }
                wait = 0
            }
        }
        return wait
    }

    private func end(_ handle: Handle, _ fault: NetworkFault?) {
        guard let entry = active.removeValue(forKey: handle) else { return }
        entry.request.end(fault)
        _ = curl.curl_multi_remove_handle(multi, handle)
        curl.curl_easy_cleanup(handle)
        curl.curl_slist_free_all(entry.headers)
    }

    private func fault(_ code: CURLcode) -> NetworkFault? {
        switch code {
        case CURLE_OK: nil
        case CURLE_COULDNT_RESOLVE_HOST, CURLE_COULDNT_RESOLVE_PROXY: .unknownHost
        case CURLE_COULDNT_CONNECT: .refused
        case CURLE_OPERATION_TIMEDOUT: .timedOut
        case CURLE_PEER_FAILED_VERIFICATION: .certificate
        case CURLE_TOO_MANY_REDIRECTS: .redirectLoop
        case CURLE_PARTIAL_FILE, CURLE_GOT_NOTHING, CURLE_RECV_ERROR, CURLE_SEND_ERROR: .endedEarly
        default: .other(String(cString: allocated(curl.curl_easy_strerror(code))).lowercased())
        }
    }
}
