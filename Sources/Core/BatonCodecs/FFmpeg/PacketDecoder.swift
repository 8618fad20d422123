import CFFmpeg
import Foundation

/// Decodes a demuxer's packets to interleaved floats, in the format of the first.
final class PacketDecoder {
    /// A few bad packets are skipped, as every player does. A run of them means that the rest is not audio.
    private static let toleratedFailures = 32

    let demuxer: Demuxer
    private let codec: CodecContext

    init(_ demuxer: Demuxer, as format: StreamFormat? = nil) throws(MediaError) {
        let (ffmpeg, stream) = (demuxer.ffmpeg, demuxer.stream.pointee)
        self.demuxer = demuxer
        let found = ffmpeg.avcodec_find_decoder(allocated(stream.codecpar).pointee.codec_id)
        codec = try CodecContext(found, named: demuxer.codec, ffmpeg) { context in
            _ = ffmpeg.avcodec_parameters_to_context(context, stream.codecpar)
            // Without it FFmpeg does not move timestamps past the samples that it trims.
            context.pointee.pkt_timebase = stream.time_base
        }
        codec.format = format
    }

    var format: StreamFormat? { codec.format }

    /// Nil at the end. The timestamp is in the stream's time base.
    func nextBlock<Sample: BinaryFloatingPoint>(of type: Sample.Type) throws(MediaError) -> (
        samples: [Sample], timestamp: Int64?
    )? {
        var failures = 0
        while true {
            switch try codec.receive(type) {
            case .block(let samples, let timestamp): return (samples, timestamp)
            case .status(var status):
                if status == -EAGAIN { status = codec.send(try demuxer.readPacket() ? demuxer.packet : nil) }
                if status == BATON_AVERROR_EOF { return nil }
                if status < 0 { failures += 1 }
                guard failures > Self.toleratedFailures else { continue }
                throw format == nil ? .notAudio : MediaError(.damaged, "is damaged: \(demuxer.ffmpeg.describe(status))")
            }
        }
    }

    func flush() { codec.flush() }
}
