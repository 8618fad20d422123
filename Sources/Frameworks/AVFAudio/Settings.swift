import BatonCodecs

// The keys of a settings dictionary.

public let AVFormatIDKey = "AVFormatIDKey"
public let AVSampleRateKey = "AVSampleRateKey"
public let AVNumberOfChannelsKey = "AVNumberOfChannelsKey"
public let AVAudioFileTypeKey = "AVAudioFileTypeKey"
public let AVEncoderAudioQualityKey = "AVEncoderQualityKey"
public let AVEncoderBitRateKey = "AVEncoderBitRateKey"
public let AVEncoderBitRatePerChannelKey = "AVEncoderBitRatePerChannelKey"
public let AVEncoderBitDepthHintKey = "AVEncoderBitDepthHintKey"
public let AVLinearPCMBitDepthKey = "AVLinearPCMBitDepthKey"
public let AVLinearPCMIsBigEndianKey = "AVLinearPCMIsBigEndianKey"
public let AVLinearPCMIsFloatKey = "AVLinearPCMIsFloatKey"
public let AVLinearPCMIsNonInterleaved = "AVLinearPCMIsNonInterleaved"

extension StreamFormat {
    var settings: [String: Any] {
        let id = formatID(ofCodec: codec)
        var settings: [String: Any] = [
            AVFormatIDKey: NSNumber(value: id),
            AVSampleRateKey: NSNumber(value: Double(sampleRate)),
            AVNumberOfChannelsKey: NSNumber(value: channels),
        ]
        guard id == kAudioFormatLinearPCM else { return settings }
        settings[AVLinearPCMBitDepthKey] = NSNumber(value: bits)
        settings[AVLinearPCMIsFloatKey] = NSNumber(value: codec.hasPrefix("pcm_f"))
        settings[AVLinearPCMIsBigEndianKey] = NSNumber(value: codec.hasSuffix("be"))
        settings[AVLinearPCMIsNonInterleaved] = NSNumber(value: false)
        return settings
    }
}
