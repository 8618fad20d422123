package struct StreamFormat: Equatable, Sendable {
    /// FFmpeg's name for the codec.
    package var codec: String
    package var sampleRate: Int
    package var channels: Int
    /// Speaker positions as in a WAVE channel mask, or 0 if unknown.
    package var channelMask: UInt64
    /// The precision of a lossless source. Lossy ones count as 16.
    package var bits: Int
    /// Whether a lossless source's samples are floats.
    package var isFloat: Bool

    package init(codec: String, sampleRate: Int, channels: Int, channelMask: UInt64 = 0, bits: Int = 16) {
        self.bits = codec.hasPrefix("pcm_") ? Int(codec.filter(\.isNumber)) ?? 16 : bits
        (self.codec, isFloat) = (codec, codec.hasPrefix("pcm_f"))
        self.sampleRate = sampleRate
        self.channels = channels
        self.channelMask = channelMask
    }

    /// Of samples in memory.
    package init(floatsAt sampleRate: Int, channels: Int) {
        self.init(codec: "pcm_f32le", sampleRate: sampleRate, channels: channels)
    }
}
