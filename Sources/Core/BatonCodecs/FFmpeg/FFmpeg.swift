import CFFmpeg
import Foundation

/// FFmpeg's functions, loaded on first need.
typealias FFmpeg = baton_av_functions

extension FFmpeg {
    private static let loaded: Result<FFmpeg, MediaError> = {
        var reason: UnsafePointer<CChar>?
        guard let functions = baton_av_load(&reason)?.pointee else {
            let detail = reason.map { String(cString: $0) } ?? "unknown error"
            let advice =
                "install libavformat\(BATON_AVFORMAT_MAJOR) or, if this system has only another version, "
                + "a Baton that was built for this system"
            return .failure(MediaError(.unsupportedCodec, "needs FFmpeg's libraries; \(advice) (\(detail))"))
        }
        return .success(functions)
    }()

    static func load() throws(MediaError) -> FFmpeg { try loaded.get() }

    func describe(_ code: Int32) -> String {
        var text = [CChar](repeating: 0, count: 128)
        _ = av_strerror(code, &text, text.count)
        return String(decoding: text.prefix { $0 != 0 }.map { UInt8(truncatingIfNeeded: $0) }, as: UTF8.self)
            .lowercased()
    }

    func withOptions<Result>(
        _ options: [String: String], _ body: (inout OpaquePointer?) -> Result
    ) -> Result {
        var dictionary: OpaquePointer?
        defer { av_dict_free(&dictionary) }
        for (key, value) in options { _ = av_dict_set(&dictionary, key, value, 0) }
        return body(&dictionary)
    }

    /// Values are bytes, because FFmpeg passes on whatever a file holds.
    func rawEntries(of dictionary: OpaquePointer?) -> [(key: String, value: [UInt8])] {
        sequence(state: UnsafeMutablePointer<AVDictionaryEntry>?.none) { entry in
            entry = av_dict_get(dictionary, "", entry, AV_DICT_IGNORE_SUFFIX)
            return entry.map {
                (
                    String(cString: $0.pointee.key),
                    Array(UnsafeRawBufferPointer(start: $0.pointee.value, count: strlen($0.pointee.value)))
                )
            }
        }.map { $0 }
    }
}

/// FFmpeg's allocators fail only when memory has run out, which Swift treats as fatal too.
func allocated<Pointer>(_ pointer: Pointer?) -> Pointer {
    guard let pointer else { fatalError("Out of memory") }
    return pointer
}
