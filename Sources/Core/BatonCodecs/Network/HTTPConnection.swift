import BatonSupport
import CFFmpeg
import Foundation
import Synchronization

/// Tells blocked FFmpeg calls to give up.
final class Cancellation: Sendable {
    /// A healthy connection answers within this time, and is worth keeping.
    private static let gracePeriod = 0.3

    private let flag = Atomic(false)
    private let endOfReading = Locked(DispatchTime.distantFuture)

    var isCancelled: Bool { flag.load(ordering: .relaxed) }
    var shouldGiveUp: Bool { isCancelled || .now() >= endOfReading.value }

    func cancel() { flag.store(true, ordering: .relaxed) }

    func setReadIsWanted(_ isWanted: Bool) {
        endOfReading.update { $0 = isWanted ? .distantFuture : min($0, .now() + Self.gracePeriod) }
    }
}

/// One HTTP request, through FFmpeg, with its risky defaults turned off.
final class HTTPConnection {
    /// `file` is not here, so no redirect or playlist can reach one.
    static let protocols = "http,https,tcp,tls,httpproxy"

    private let ffmpeg: FFmpeg
    private let cancellation: Cancellation
    private var context: UnsafeMutablePointer<AVIOContext>?

    static var timeout: Double {
        ProcessInfo.processInfo.environment["BATON_NETWORK_TIMEOUT"].flatMap(Double.init).flatMap {
            $0 > 0 ? min($0, 1000) : nil
        } ?? 10
    }

    static func options(headers: [String: String]) -> [String: String] {
        // A line break in a header would let it write the rest of the request.
        let lines = headers.sorted { $0.key < $1.key }.map {
            "\($0): \($1)".filter { !$0.isNewline && $0 != "\0" } + "\r\n"
        }
        var options = [
            "protocol_whitelist": protocols, "tls_verify": "1", "rw_timeout": String(Int(timeout * 1e6)),
            "user_agent": "Baton",
        ]
        options["headers"] = lines.isEmpty ? nil : lines.joined()
        options["ca_file"] = ProcessInfo.processInfo.environment["SSL_CERT_FILE"].flatMap { $0.isEmpty ? nil : $0 }
        return options
    }

    init(_ url: URL, headers: [String: String], from offset: Int, cancellation: Cancellation) throws(MediaError) {
        assertNoLock()
        guard url.isHTTP, let scheme = url.scheme else { throw MediaError(.unsupportedURL) }
        ffmpeg = try FFmpeg.load()
        self.cancellation = cancellation
        var interrupt = AVIOInterruptCB(
            callback: {
                $0.map { Unmanaged<Cancellation>.fromOpaque($0).takeUnretainedValue().shouldGiveUp } == true ? 1 : 0
            },
            opaque: Unmanaged.passUnretained(cancellation).toOpaque())
        let address = scheme.lowercased() + url.absoluteString.dropFirst(scheme.count)
        var opened: UnsafeMutablePointer<AVIOContext>?
        _ = baton_av_take_complaint()
        let status = ffmpeg.withOptions(Self.options(headers: headers).merging(["offset": String(offset)]) { $1 }) {
            ffmpeg.avio_open2(&opened, address, AVIO_FLAG_READ, &interrupt, &$0)
        }
        guard status >= 0 else { throw MediaError(Self.fault(status, otherwise: .refused)) }
        context = opened
    }

    deinit { _ = ffmpeg.avio_closep(&context) }

    var size: Int? {
        let size = ffmpeg.avio_size(context)
        return size >= 0 && size < 1 << 56 ? Int(size) : nil
    }

    var takesRanges: Bool { (context?.pointee.seekable ?? 0) & AVIO_SEEKABLE_NORMAL != 0 }
    var location: URL? { option("location").flatMap { URL(string: String(decoding: $0, as: UTF8.self)) } }
    var isRadio: Bool { option("icy_metadata_headers")?.isEmpty == false }
    /// Such as `StreamTitle='…';`, in an unknown encoding.
    var radioMetadata: [UInt8] { option("icy_metadata_packet") ?? [] }

    /// Whatever has arrived. Empty at the end.
    func read() throws(MediaError) -> [UInt8] {
        assertNoLock()
        var bytes = [UInt8](repeating: 0, count: 32_768)
        let deadline = DispatchTime.now() + Self.timeout
        let count = ffmpeg.avio_read_partial(context, &bytes, Int32(bytes.count))
        let status = count > 0 ? 0 : context?.pointee.error ?? count
        guard status >= 0 || status == BATON_AVERROR_EOF else {
            // FFmpeg 9 has one code for every failure before a body's end, so only the wait shows a timeout.
            throw MediaError(Self.fault(status, otherwise: .now() >= deadline ? .timedOut : .endedEarly))
        }
        return Array(bytes.prefix(max(0, Int(count))))
    }

    private func option(_ name: String) -> [UInt8]? {
        var value: UnsafeMutablePointer<UInt8>?
        guard ffmpeg.av_opt_get(context, name, AV_OPT_SEARCH_CHILDREN, &value) >= 0, let value else { return nil }
        defer { ffmpeg.av_free(value) }
        return Array(UnsafeBufferPointer(start: value, count: strlen(value)))
    }

    private static func fault(_ status: Int32, otherwise fallback: NetworkFault) -> NetworkFault {
        // FFmpeg returns the same code for these, and tells them apart only in its log.
        let complaint = String(cString: baton_av_take_complaint()).lowercased()
        if status == BATON_AVERROR_EXIT { return .cancelled }
        if status == -ETIMEDOUT { return .timedOut }
        if complaint.contains("certificate") { return .certificate }
        if complaint.contains("resolve") { return .unknownHost }
        if complaint.contains("whitelist") || status == BATON_AVERROR_PROTOCOL_NOT_FOUND { return .unsupportedURL }
        let code = baton_av_http_status(status)
        return code > 0 ? .status(Int(code)) : fallback
    }
}
