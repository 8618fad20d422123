import CFFmpeg
import Foundation

/// One of FFmpeg's decoders: packets go in, and interleaved floats come out, in one format throughout.
final class CodecContext {
    enum Output {
        /// The timestamp is in the stream's time base.
        case block([Float], timestamp: Int64?)
        case status(Int32)
    }

    /// The output format. Unless it is set first, it is that of the first frame.
    var format: StreamFormat?
    private let name: String
    private let ffmpeg: FFmpeg
    private let context: UnsafeMutablePointer<AVCodecContext>
    private let frame: UnsafeMutablePointer<AVFrame>
    private var converter: SampleConverter?

    init(
        _ codec: UnsafePointer<AVCodec>?, named name: String, _ ffmpeg: FFmpeg,
        configure: (UnsafeMutablePointer<AVCodecContext>) -> Void
    ) throws(MediaError) {
        guard let codec else {
            throw MediaError(.unsupportedCodec, "uses the \(name) codec, which this FFmpeg cannot decode")
        }
        self.name = name
        self.ffmpeg = ffmpeg
        context = allocated(ffmpeg.avcodec_alloc_context3(codec))
        frame = allocated(ffmpeg.av_frame_alloc())
        configure(context)
        guard ffmpeg.avcodec_open2(context, codec, nil) >= 0 else { throw .notAudio }
    }

    deinit {
        var (frame, context) = (Optional(frame), Optional(context))
        ffmpeg.av_frame_free(&frame)
        ffmpeg.avcodec_free_context(&context)
    }

    /// A nil packet signals the end of the stream.
    func send(_ packet: UnsafeMutablePointer<AVPacket>?) -> Int32 { ffmpeg.avcodec_send_packet(context, packet) }

    func receive() throws(MediaError) -> Output {
        let status = ffmpeg.avcodec_receive_frame(context, frame)
        guard status >= 0 else { return .status(status) }
        let input = SampleConverter.Format(
            sampleFormat: frame.pointee.format, sampleRate: Int(frame.pointee.sample_rate),
            channels: Int(baton_av_frame_channels(frame)), mask: baton_av_frame_mask(frame))
        let samples = try converter(from: input).floats(from: frame)
        return .block(samples, timestamp: frame.pointee.pts == BATON_AV_NOPTS_VALUE ? nil : frame.pointee.pts)
    }

    func flush() { ffmpeg.avcodec_flush_buffers(context) }

    /// Broadcasts change their format in mid-stream.
    private func converter(from input: SampleConverter.Format) throws(MediaError) -> SampleConverter {
        if let converter, converter.input == input { return converter }
        let first = StreamFormat(
            codec: name, sampleRate: input.sampleRate, channels: input.channels, channelMask: input.mask,
            bits: max(16, Int(context.pointee.bits_per_raw_sample)))
        let output = try (format ?? first).checked()
        let next = try SampleConverter(from: input, to: SampleConverter.Format(interleavedFloat: output), ffmpeg)
        (format, converter) = (output, next)
        return next
    }
}
