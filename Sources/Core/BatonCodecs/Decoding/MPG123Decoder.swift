import BatonMixer
import BatonSupport
import Foundation

/// An ordinary MP3 file, through libmpg123, which libsndfile has usually loaded already. That starts some 50 ms
/// sooner than FFmpeg, in half the memory.
final class MPG123Decoder: AudioDecoder {
    let format: StreamFormat
    let length: Int?
    private let library: MPG123
    private let handle: OpaquePointer
    private let cursor: ByteCursor

    /// Nil for anything unusual, and without the library. FFmpeg then decodes it.
    init?(_ source: any ByteSource) {
        guard let size = source.size, case (let start, let frames) = source.mpegStart(),
            let first = FrameHeader(frames[...]), first.format.codec == "mp3",
            FrameHeader(frames.dropFirst(first.length))?.continues(first) == true
        else { return nil }
        let summary = MP3Header(source)
        let opening = frames.latin1(0, 48)
        let isPlain = !["Xing", "Info", "VBRI"].contains(where: opening.contains)
        guard summary?.gaps != nil || (isPlain && !source.isRemote && !Self.hasITunesGaps(source)),
            let library = MPG123.shared,
            case let cursor = ByteCursor(source, readingAhead: !source.isRemote),
            let handle = library.open(first.format, cursor)
        else { return nil }
        (self.library, self.handle, self.cursor, format) = (library, handle, cursor, first.format)
        length = summary?.trueLength ?? library.measure(handle)
        // Without a header, the count is reliable only if every frame has the same bit rate.
        let expected = (length ?? 0) * first.bitRate / 8 / format.sampleRate
        guard length ?? 0 > 0, summary != nil || abs(size - start - expected) <= first.length + 128 else { return nil }
    }

    deinit { library.delete(handle) }

    private static func hasITunesGaps(_ source: any ByteSource) -> Bool {
        guard let size = (try? source.bytes(at: 0, count: 10))?.id3Length,
            let tag = try? source.bytes(at: 0, count: min(size, Limits.largestTagTotal))
        else { return false }
        // In Latin-1, or in UTF-16 of either order.
        return [Array("iTunSMPB".utf8), Array("i\0T\0u\0n\0S\0M\0P\0B".utf8)].contains {
            Data(tag).range(of: Data($0)) != nil
        }
    }

    func read(frames: Int) throws(MediaError) -> [Float] {
        if let failure = cursor.failure.take() { throw failure }
        var status = MPG123.newFormat
        let samples = [Float](filling: frames * format.channels) { buffer, count in
            var bytes = 0
            while status == MPG123.newFormat && bytes == 0 {
                status = library.read(handle, buffer.baseAddress, frames * format.channels * 4, &bytes)
            }
            count = bytes / 4
        }
        // Return the frames decoded before the failure.
        if samples.isEmpty, let failure = cursor.failure.take() { throw failure }
        return samples
    }

    func seek(to frame: Int) throws(MediaError) {
        cursor.failure = nil
        guard library.seek(handle, min(frame, length ?? 0), SEEK_SET) >= 0 else {
            throw cursor.failure.take() ?? MediaError(.damaged, "cannot be read at that position")
        }
    }
}

/// The library's functions. It is found at run time, because Baton can do without it.
///
/// It is unchecked because it holds C function pointers, which never change.
private struct MPG123: @unchecked Sendable {
    typealias Reader = @convention(c) (UnsafeMutableRawPointer?, UnsafeMutableRawPointer?, Int) -> Int
    typealias Seeker = @convention(c) (UnsafeMutableRawPointer?, Int, Int32) -> Int

    // From mpg123.h.
    static let newFormat: Int32 = -11
    private static let (addFlags, resyncLimit, preframes): (Int32, Int32, Int32) = (2, 14, 16)
    private static let (quiet, gapless, skipID3v2) = (0x20, 0x40, 0x2000)
    /// Looking at the end would cost a remote file another request, and the library would then not seek at all.
    private static let seeksWithoutPeeking = 0x20000 | 0x40000
    private static let floats: Int32 = 0x200

    static let shared = DynamicLibrary("libmpg123.so.0").flatMap(MPG123.init)

    let read: @convention(c) (OpaquePointer, UnsafeMutableRawPointer?, Int, UnsafeMutablePointer<Int>) -> Int32
    let seek: @convention(c) (OpaquePointer, Int, Int32) -> Int
    let delete: @convention(c) (OpaquePointer) -> Void
    private let library: DynamicLibrary

    private init?(_ library: DynamicLibrary) {
        self.library = library
        guard (library["mpg123_init"] as @convention(c) () -> Int32)() == 0 else { return nil }
        (read, seek, delete) = (library["mpg123_read"], library["mpg123_seek"], library["mpg123_delete"])
    }

    func open(_ format: StreamFormat, _ cursor: ByteCursor) -> OpaquePointer? {
        let new: @convention(c) (UnsafePointer<CChar>?, UnsafeMutablePointer<Int32>?) -> OpaquePointer? = library[
            "mpg123_new"]
        let set: @convention(c) (OpaquePointer, Int32, Int, Double) -> Int32 = library["mpg123_param"]
        let forbidFormats: @convention(c) (OpaquePointer) -> Int32 = library["mpg123_format_none"]
        let allowFormat: @convention(c) (OpaquePointer, Int, Int32, Int32) -> Int32 = library["mpg123_format"]
        let setReader: @convention(c) (OpaquePointer, Reader, Seeker, UnsafeRawPointer?) -> Int32 = library[
            "mpg123_replace_reader_handle"]
        let start: @convention(c) (OpaquePointer, UnsafeMutableRawPointer) -> Int32 = library["mpg123_open_handle"]
        guard let decoder = new(nil, nil) else { return nil }
        let statuses = [
            set(decoder, Self.addFlags, Self.quiet | Self.gapless | Self.skipID3v2 | Self.seeksWithoutPeeking, 0),
            set(decoder, Self.resyncLimit, -1, 0),
            // At the lowest bit rates a frame's data may begin this many frames earlier.
            set(decoder, Self.preframes, 32, 0), forbidFormats(decoder),
            allowFormat(decoder, format.sampleRate, Int32(format.channels), Self.floats),
            setReader(
                decoder, { ByteCursor.from($0).read(into: .init(start: $1, count: $2)) ?? -1 },
                { Int(ByteCursor.from($0).seek(Int64($1), whence: $2)) }, nil),
            start(decoder, cursor.context),
        ]
        guard statuses.contains(where: { $0 != 0 }) else { return decoder }
        delete(decoder)
        return nil
    }

    /// Counts every frame.
    func measure(_ decoder: OpaquePointer) -> Int? {
        let scan: @convention(c) (OpaquePointer) -> Int32 = library["mpg123_scan"]
        return scan(decoder) == 0 ? (library["mpg123_length"] as @convention(c) (OpaquePointer) -> Int)(decoder) : nil
    }
}
