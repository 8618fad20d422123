import BatonSupport
import CFFmpeg
import Foundation

/// Opens the playlists, segments and keys of an HLS stream for FFmpeg. Left to itself it would not verify
/// their certificates or resume them, and would skip those that fail.
final class SegmentOpener {
    private let origin: any RemoteBytes
    private let ffmpeg: FFmpeg
    private var inputs: [UnsafeMutablePointer<AVIOContext>: FFmpegInput] = [:]
    private var earlierFailure: MediaError?

    init(_ origin: any RemoteBytes, _ ffmpeg: FFmpeg) {
        self.origin = origin
        self.ffmpeg = ffmpeg
    }

    var failure: MediaError? { earlierFailure ?? inputs.values.lazy.compactMap(\.cursor.failure).first }

    func clearFailure() { earlierFailure = nil }

    /// It must outlive the context.
    func serve(_ context: UnsafeMutablePointer<AVFormatContext>) {
        context.pointee.opaque = Unmanaged.passUnretained(self).toOpaque()
        context.pointee.interrupt_callback = AVIOInterruptCB(
            callback: { opener($0).map { $0.origin.isCancelled || $0.failure != nil } == true ? 1 : 0 },
            opaque: context.pointee.opaque)
        context.pointee.io_open = { context, result, address, _, options in
            guard let opener = opener(context?.pointee.opaque), let address else { return -EINVAL }
            result?.pointee = opener.open(
                String(cString: address), options: opener.ffmpeg.rawEntries(of: options?.pointee))
            return result?.pointee == nil ? -EIO : 0
        }
        context.pointee.io_close2 = { context, input in
            if let input { opener(context?.pointee.opaque)?.close(input) }
            return 0
        }
    }

    private func open(_ address: String, options: [(key: String, value: [UInt8])]) -> UnsafeMutablePointer<AVIOContext>?
    {
        func option(_ name: String) -> String? { options.first { $0.key == name }?.value.latin1() }
        do throws(MediaError) {
            let isEncrypted = address.hasPrefix("crypto")
            guard let url = URL(string: isEncrypted ? String(address.dropFirst(7)) : address), url.isHTTP else {
                throw MediaError(.forbidden, "a remote playlist may name only http and https addresses")
            }
            let segment = origin.sibling(at: url, isSegment: true)
            let head = try segment.bytes(at: 0, count: 16).latin1().lowercased()
            // FFmpeg would pass over it without a word.
            guard !head.isEmpty, !["<!doctype", "<html", "<?xml"].contains(where: head.contains) else {
                throw MediaError(.damaged, "is empty, or a web page")
            }
            let isList = head.contains("#extm3u")
            let input = try FFmpegInput(
                isEncrypted
                    ? decrypt(segment, key: option("key"), iv: option("iv"))
                    : isList ? Self.playlist(segment) : segment, ffmpeg)
            _ = input.cursor.seek(option("offset").flatMap { Int64($0) } ?? 0, whence: SEEK_SET)
            inputs[input.context] = input
            return input.context
        } catch {
            let name = URL(string: address)?.lastPathComponent ?? ""
            earlierFailure =
                earlierFailure
                ?? (error == MediaError(.cancelled) ? error : MediaError(error.kind, "its part \(name): \(error)"))
            return nil
        }
    }

    /// The playlist with absolute addresses, since FFmpeg cannot tell where a redirect has led.
    static func playlist(_ source: any RemoteBytes) throws(MediaError) -> any ByteSource {
        func resolved(_ text: Substring) -> String {
            URL(address: text.trimmingCharacters(in: .whitespaces), relativeTo: source.location)?.absoluteString ?? ""
        }
        let lines = TextFile.lines(of: try PlaylistFile.text(of: source).0).map { line in
            line.hasPrefix("#")
                ? String(line).replacing(#/URI="([^"]*)"/#) { "URI=\"\(resolved($0.1))\"" }
                : line.allSatisfy(\.isWhitespace) ? "" : resolved(line)
        }
        return DataBytes(Data(lines.joined(separator: "\n").utf8))
    }

    private func close(_ context: UnsafeMutablePointer<AVIOContext>) {
        let input = inputs.removeValue(forKey: context)
        earlierFailure = earlierFailure ?? input?.cursor.failure
    }

    /// AES-128 in CBC mode with PKCS #7 padding. The key and the vector are hexadecimal.
    private func decrypt(_ segment: any ByteSource, key: String?, iv: String?) throws(MediaError) -> DataBytes {
        func bytes(_ hex: String?) -> [UInt8] {
            let digits = (hex ?? "").compactMap(\.hexDigitValue)
            return stride(from: 0, to: digits.count - 1, by: 2).map { UInt8(digits[$0] << 4 | digits[$0 + 1]) }
        }
        var (key, vector) = (bytes(key), bytes(iv))
        guard var content = try segment.allBytes(atMost: Limits.largestEncryptedSegment) else {
            let limit = Limits.text(ofSize: Limits.largestEncryptedSegment)
            throw MediaError(.unreadable, "an encrypted segment may be \(limit) at most")
        }
        guard key.count == 16, vector.count == 16, content.count.isMultiple(of: 16) else {
            throw MediaError(.damaged, "has a segment that cannot be decrypted")
        }
        let cipher = allocated(ffmpeg.av_aes_alloc())
        defer { ffmpeg.av_free(UnsafeMutableRawPointer(cipher)) }
        _ = ffmpeg.av_aes_init(cipher, &key, 128, 1)
        let encrypted = content
        ffmpeg.av_aes_crypt(cipher, &content, encrypted, Int32(encrypted.count / 16), &vector, 1)
        return DataBytes(Data(content.dropLast(Int(content.last ?? 0))))
    }
}

private func opener(_ opaque: UnsafeMutableRawPointer?) -> SegmentOpener? {
    opaque.map { Unmanaged<SegmentOpener>.fromOpaque($0).takeUnretainedValue() }
}
