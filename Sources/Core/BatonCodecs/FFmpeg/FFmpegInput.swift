import CFFmpeg
import Foundation

/// A `ByteSource` in the form that FFmpeg reads from.
final class FFmpegInput {
    private static let bufferSize = 32_768

    let cursor: ByteCursor
    let context: UnsafeMutablePointer<AVIOContext>
    private let ffmpeg: FFmpeg

    init(_ source: any ByteSource, _ ffmpeg: FFmpeg) {
        self.ffmpeg = ffmpeg
        cursor = ByteCursor(source)
        let buffer = allocated(ffmpeg.av_malloc(Self.bufferSize)).assumingMemoryBound(to: UInt8.self)
        context = allocated(
            ffmpeg.avio_alloc_context(
                buffer, Int32(Self.bufferSize), 0, cursor.context,
                { context, start, size in
                    let count = ByteCursor.from(context).read(into: .init(start: start, count: Int(size)))
                    return count.map { $0 == 0 ? BATON_AVERROR_EOF : Int32($0) } ?? -EIO
                }, nil,
                { context, distance, whence in
                    let cursor = ByteCursor.from(context)
                    guard let size = cursor.source.size else { return -1 }
                    return whence & AVSEEK_SIZE != 0
                        ? Int64(size) : cursor.seek(distance, whence: whence & ~AVSEEK_FORCE)
                }))
        if source.size == nil { context.pointee.seekable = 0 }
    }

    deinit {
        ffmpeg.av_free(context.pointee.buffer)
        var context: UnsafeMutablePointer<AVIOContext>? = context
        ffmpeg.avio_context_free(&context)
    }
}
