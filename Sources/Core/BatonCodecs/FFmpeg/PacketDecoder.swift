import CFFmpeg
import Foundation

/// Decodes a demuxer's packets to interleaved floats, in the format of the first.
final class PacketDecoder {
    struct Block {
        var samples: [Float]
        /// In the stream's time base.
        var timestamp: Int64?
    }

    /// A few bad packets are skipped, as every player does. A run of them means that the rest is not audio.
    private static let toleratedFailures = 32

    let demuxer: Demuxer
    private(set) var format: StreamFormat?
    private let ffmpeg: FFmpeg
    private let context: UnsafeMutablePointer<AVCodecContext>
    private let frame: UnsafeMutablePointer<AVFrame>
    private var converter: SampleConverter?

    init(_ demuxer: Demuxer) throws(MediaError) {
        let ffmpeg = demuxer.ffmpeg
        let parameters = demuxer.stream.pointee.codecpar
        guard let codec = ffmpeg.avcodec_find_decoder(allocated(parameters).pointee.codec_id) else {
            throw MediaError(.unsupportedCodec, "uses the \(demuxer.codec) codec, which this FFmpeg cannot decode")
        }
        self.demuxer = demuxer
        self.ffmpeg = ffmpeg
        context = allocated(ffmpeg.avcodec_alloc_context3(codec))
        frame = allocated(ffmpeg.av_frame_alloc())
        _ = ffmpeg.avcodec_parameters_to_context(context, parameters)
        // Without it FFmpeg does not move timestamps past the samples that it trims.
        context.pointee.pkt_timebase = demuxer.stream.pointee.time_base
        guard ffmpeg.avcodec_open2(context, codec, nil) >= 0 else { throw .notAudio }
    }

    deinit {
        var (frame, context) = (Optional(frame), Optional(context))
        ffmpeg.av_frame_free(&frame)
        ffmpeg.avcodec_free_context(&context)
    }

    /// Nil at the end.
    func nextBlock() throws(MediaError) -> Block? {
        var failures = 0
        while true {
            var status = ffmpeg.avcodec_receive_frame(context, frame)
            if status >= 0 { return try convertFrame() }
            if status == BATON_AVERROR_EOF { return nil }
            if status == -EAGAIN {
                status = ffmpeg.avcodec_send_packet(context, try demuxer.readPacket() ? demuxer.packet : nil)
                if status == BATON_AVERROR_EOF { return nil }
            }
            if status < 0 { failures += 1 }
            if failures > Self.toleratedFailures {
                throw format == nil ? .notAudio : MediaError(.damaged, "is damaged: \(ffmpeg.describe(status))")
            }
        }
    }

    func flush() { ffmpeg.avcodec_flush_buffers(context) }

    private func convertFrame() throws(MediaError) -> Block {
        let input = SampleConverter.Format(
            sampleFormat: frame.pointee.format, sampleRate: Int(frame.pointee.sample_rate),
            channels: Int(baton_av_frame_channels(frame)), mask: baton_av_frame_mask(frame))
        let samples = try converter(from: input).floats(from: frame)
        return Block(samples: samples, timestamp: frame.pointee.pts == BATON_AV_NOPTS_VALUE ? nil : frame.pointee.pts)
    }

    /// Broadcasts change their format in mid-stream.
    private func converter(from input: SampleConverter.Format) throws(MediaError) -> SampleConverter {
        if let converter, converter.input == input { return converter }
        let first = StreamFormat(
            codec: demuxer.codec, sampleRate: input.sampleRate, channels: input.channels, channelMask: input.mask,
            bits: max(16, Int(context.pointee.bits_per_raw_sample)))
        let output = try (format ?? first).checked()
        let next = try SampleConverter(from: input, to: SampleConverter.Format(interleavedFloat: output), ffmpeg)
        (format, converter) = (output, next)
        return next
    }
}
