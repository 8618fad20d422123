import CFFmpeg
import Foundation

/// The packets of a source's main audio stream.
final class Demuxer {
    /// Content decides the format, so formats that open other files (concat, HLS, DASH) must stay off this list.
    private static let containers = """
        aac,ac3,aiff,amr,amrnb,amrwb,ape,asf,au,caf,eac3,flac,flv,ilbc,loas,matroska,mov,mp3,mpc,mpc8,mpegts,\
        ogg,tta,w64,wav,wv
        """

    let ffmpeg: FFmpeg
    let context: UnsafeMutablePointer<AVFormatContext>
    let stream: UnsafeMutablePointer<AVStream>
    /// The packet last read.
    let packet: UnsafeMutablePointer<AVPacket>
    private let input: FFmpegInput

    init(_ source: any ByteSource) throws(MediaError) {
        let ffmpeg = try FFmpeg.load()
        let input = FFmpegInput(source, ffmpeg)
        var opened: UnsafeMutablePointer<AVFormatContext>? = allocated(ffmpeg.avformat_alloc_context())
        opened?.pointee.pb = input.context
        let options = ["format_whitelist": Self.containers, "protocol_whitelist": "none"]
        let status = ffmpeg.withOptions(options) { ffmpeg.avformat_open_input(&opened, "", nil, &$0) }
        guard status >= 0, let context = opened else { throw input.cursor.failure ?? .notAudio }

        _ = ffmpeg.avformat_find_stream_info(context, nil)
        let index = Int(ffmpeg.av_find_best_stream(context, AVMEDIA_TYPE_AUDIO, -1, -1, nil, 0))
        guard index >= 0, let stream = context.pointee.streams[index] else {
            ffmpeg.avformat_close_input(&opened)
            throw input.cursor.failure ?? MediaError(.notAudio, "holds no audio")
        }
        for other in 0..<Int(context.pointee.nb_streams) where other != index {
            context.pointee.streams[other]?.pointee.discard = AVDISCARD_ALL
        }
        self.ffmpeg = ffmpeg
        self.input = input
        self.context = context
        self.stream = stream
        packet = allocated(ffmpeg.av_packet_alloc())
    }

    deinit {
        var (packet, context) = (Optional(packet), Optional(context))
        ffmpeg.av_packet_free(&packet)
        ffmpeg.avformat_close_input(&context)
    }

    /// FFmpeg's short name for the container, such as `mov` or `mp3`.
    var container: String { String(String(cString: context.pointee.iformat.pointee.name).prefix { $0 != "," }) }
    var codec: String { String(cString: allocated(ffmpeg.avcodec_get_name(stream.pointee.codecpar.pointee.codec_id))) }

    /// Some containers tag the file and some the stream.
    var tags: [(key: String, value: String)] {
        ffmpeg.entries(of: context.pointee.metadata) + ffmpeg.entries(of: stream.pointee.metadata)
    }

    /// The stream's length by its header, in its time base. Nil if FFmpeg only guessed.
    var statedDuration: Int64? {
        let wasGuessed = context.pointee.duration_estimation_method != AVFMT_DURATION_FROM_STREAM
        return wasGuessed || stream.pointee.duration <= 0 ? nil : stream.pointee.duration
    }

    /// Returns false at the end. A container that breaks off ends there; only the source's own failure is an error.
    func readPacket() throws(MediaError) -> Bool {
        repeat {
            ffmpeg.av_packet_unref(packet)
            guard ffmpeg.av_read_frame(context, packet) >= 0 else {
                if let failure = input.cursor.failure { throw failure }
                return false
            }
        } while packet.pointee.stream_index != stream.pointee.index
        return true
    }

    /// Goes to a packet at or before the timestamp.
    func seek(to timestamp: Int64) -> Bool {
        input.cursor.failure = nil
        input.context.pointee.error = 0
        return ffmpeg.av_seek_frame(context, stream.pointee.index, timestamp, AVSEEK_FLAG_BACKWARD) >= 0
    }

    func frames(in ticks: Int64, at sampleRate: Int) -> Int {
        let base = stream.pointee.time_base
        let frames = (Double(ticks) * Double(base.num) * Double(sampleRate) / Double(max(1, base.den))).rounded()
        return Int(min(max(frames, -1e15), 1e15))
    }

    func ticks(in frames: Int, at sampleRate: Int) -> Int64 {
        let base = stream.pointee.time_base
        return Int64(min(Double(frames) * Double(base.den) / Double(max(1, base.num)) / Double(sampleRate), 1e18))
    }
}
