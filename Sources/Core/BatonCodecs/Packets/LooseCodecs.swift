import CFFmpeg

/// Decodes packets that come without a container. Nothing is trimmed.
package final class LooseDecoder {
    private let ffmpeg: FFmpeg
    private let codec: CodecContext
    private let packet: UnsafeMutablePointer<AVPacket>

    /// - Parameter coreRate: The rate of AAC's own layer, where high-efficiency AAC doubles it.
    package init(_ format: StreamFormat, coreRate: Int? = nil, cookie: [UInt8]) throws(MediaError) {
        let ffmpeg = try FFmpeg.load()
        var core = try format.checked()
        core.sampleRate = coreRate ?? format.sampleRate
        let configuration = MagicCookie.configuration(in: cookie, of: core)
        // Under their plain names, FFmpeg's decoders of MPEG audio work in 16 bits.
        let name = ["mp1", "mp2", "mp3"].contains(format.codec) ? format.codec + "float" : format.codec
        codec = try CodecContext(ffmpeg.avcodec_find_decoder_by_name(name), named: format.codec, ffmpeg) { context in
            context.pointee.sample_rate = Int32(format.sampleRate)
            context.pointee.ch_layout = baton_av_layout(Int32(format.channels), 0)
            guard !configuration.isEmpty else { return }
            let copy = allocated(ffmpeg.av_mallocz(configuration.count + Int(AV_INPUT_BUFFER_PADDING_SIZE)))
            copy.copyMemory(from: configuration, byteCount: configuration.count)
            context.pointee.extradata = copy.assumingMemoryBound(to: UInt8.self)
            context.pointee.extradata_size = Int32(configuration.count)
        }
        codec.format = format
        self.ffmpeg = ffmpeg
        packet = allocated(ffmpeg.av_packet_alloc())
    }

    deinit {
        var packet = Optional(packet)
        ffmpeg.av_packet_free(&packet)
    }

    /// A damaged packet gives nothing.
    package func decode(_ bytes: [UInt8]) -> [Float] {
        guard !bytes.isEmpty, ffmpeg.av_new_packet(packet, Int32(clamping: bytes.count)) >= 0 else { return [] }
        defer { ffmpeg.av_packet_unref(packet) }
        packet.pointee.data.update(from: bytes, count: bytes.count)
        _ = codec.send(packet)
        var samples: [Float] = []
        while case .block(let block, _) = try? codec.receive(Float.self) { samples += block }
        return samples
    }
}

/// Encodes to packets that go into no container.
package final class LooseEncoder {
    private let codec: Codec
    private let encoder: any Encoder

    package init(_ codec: Codec, _ format: StreamFormat, bitRate: Int?) throws(MediaError) {
        let container = Container.allCases.first { $0.codecs.contains(codec) } ?? .caf
        var plan = EncodingPlan(container, codec: codec, resembling: format)
        (plan.sampleRate, plan.channels, plan.bitRate) = (format.sampleRate, format.channels, bitRate)
        self.codec = codec
        encoder = try AudioWriter.encoder(for: plan, isLive: false)
    }

    package var framesPerPacket: Int { encoder.framesPerPacket }
    package var delay: Int { encoder.delay }
    package var cookie: [UInt8] { MagicCookie.make(for: codec, encoder.configuration) }

    package func encode(_ samples: [Float], isLast: Bool) throws(MediaError) -> [[UInt8]] {
        var packets: [[UInt8]] = []
        let size = encoder.bytesPerPacket
        try encoder.encode(samples, isLast: isLast) { packet in
            let bytes = packet.bytes
            packets += stride(from: 0, to: bytes.count, by: size > 0 ? size : max(1, bytes.count)).map {
                Array(bytes.field($0, size > 0 ? size : bytes.count))
            }
        }
        return packets
    }
}
