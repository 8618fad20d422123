import BatonMixer
import CFFmpeg

/// Changes the sample format, and the layout and rate if they differ, through libswresample.
final class SampleConverter {
    struct Format: Equatable {
        var sampleFormat: Int32
        var sampleRate: Int
        var channels: Int
        var mask: UInt64
    }

    let input: Format
    private let output: Format
    private let ffmpeg: FFmpeg
    private var context: OpaquePointer?

    init(from input: Format, to output: Format, _ ffmpeg: FFmpeg) throws(MediaError) {
        self.input = input
        self.output = output
        self.ffmpeg = ffmpeg
        context = baton_swr_new(
            input.sampleFormat, Int32(input.sampleRate), Int32(input.channels), input.mask,
            output.sampleFormat, Int32(output.sampleRate), Int32(output.channels), output.mask)
        guard context != nil, ffmpeg.swr_init(context) >= 0 else {
            throw MediaError(.unsupportedCodec, "has a sample format that cannot be converted")
        }
    }

    deinit { ffmpeg.swr_free(&context) }

    /// The input format must be interleaved float, and the frame must have room.
    func fill(_ frame: UnsafeMutablePointer<AVFrame>, from samples: ArraySlice<Float>) {
        samples.withUnsafeBytes { bytes in
            var plane = bytes.baseAddress?.assumingMemoryBound(to: UInt8.self)
            _ = ffmpeg.swr_convert(
                context, frame.pointee.extended_data, frame.pointee.nb_samples, &plane, frame.pointee.nb_samples)
        }
    }

    /// The output format must be interleaved, and of this type.
    func samples<Sample: BinaryFloatingPoint>(from frame: UnsafeMutablePointer<AVFrame>) -> [Sample] {
        let room = max(0, ffmpeg.swr_get_out_samples(context, frame.pointee.nb_samples))
        return [Sample](filling: Int(room) * output.channels) { buffer, count in
            var plane = UnsafeMutableRawPointer(buffer.baseAddress)?.assumingMemoryBound(to: UInt8.self)
            let planes = UnsafeMutableRawPointer(frame.pointee.extended_data)?
                .assumingMemoryBound(to: UnsafePointer<UInt8>?.self)
            let frames = ffmpeg.swr_convert(context, &plane, room, planes, frame.pointee.nb_samples)
            count = max(0, Int(frames)) * output.channels
        }
    }
}

extension SampleConverter.Format {
    init(interleavedFloat format: StreamFormat) {
        self.init(
            sampleFormat: AV_SAMPLE_FMT_FLT.rawValue, sampleRate: format.sampleRate, channels: format.channels,
            mask: format.channelMask)
    }
}
