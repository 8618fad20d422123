import BatonSupport
import CFFmpeg
import Foundation

/// One of FFmpeg's decoders: packets go in, and interleaved floats come out, in one format throughout.
final class CodecContext {
    enum Output<Sample> {
        /// The timestamp is in the stream's time base.
        case block([Sample], timestamp: Int64?)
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

    /// The type is `Float` or `Double`, and the same each time.
    func receive<Sample: BinaryFloatingPoint>(_ type: Sample.Type) throws(MediaError) -> Output<Sample> {
        let status = ffmpeg.avcodec_receive_frame(context, frame)
        guard status >= 0 else { return .status(status) }
        let input = SampleConverter.Format(
            sampleFormat: frame.pointee.format, sampleRate: Int(frame.pointee.sample_rate),
            channels: Int(frame.pointee.ch_layout.nb_channels), mask: baton_av_frame_mask(frame))
        let samples: [Sample] = try converter(from: input, isDouble: type == Double.self).samples(from: frame)
        return .block(samples, timestamp: frame.pointee.pts == BATON_AV_NOPTS_VALUE ? nil : frame.pointee.pts)
    }

    func flush() { ffmpeg.avcodec_flush_buffers(context) }

    /// Broadcasts change their format in mid-stream.
    private func converter(from input: SampleConverter.Format, isDouble: Bool) throws(MediaError) -> SampleConverter {
        if let converter, converter.input == input { return converter }
        let sampleFormat = AVSampleFormat(input.sampleFormat)
        let (stated, isWide) = (
            Int(context.pointee.bits_per_raw_sample), [AV_SAMPLE_FMT_S32, AV_SAMPLE_FMT_S32P].contains(sampleFormat)
        )
        var first = StreamFormat(
            codec: name, sampleRate: input.sampleRate, channels: input.channels, channelMask: input.mask,
            bits: stated == 0 && isWide ? 32 : max(16, stated))
        if name == "wavpack" && sampleFormat == AV_SAMPLE_FMT_FLTP { (first.bits, first.isFloat) = (32, true) }
        // The highest rates of DSD hold nothing but noise in their top half.
        while (name.hasPrefix("dsd") || name == "dst") && first.sampleRate > Limits.sampleRates.upperBound {
            first.sampleRate /= 2
        }
        let output = try (format ?? first).checked()
        var target = SampleConverter.Format(interleavedFloat: output)
        if isDouble { target.sampleFormat = AV_SAMPLE_FMT_DBL.rawValue }
        let next = try SampleConverter(from: input, to: target, ffmpeg)
        (format, converter) = (output, next)
        return next
    }
}
