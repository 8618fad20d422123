import BatonCodecs

/// What an `AudioFileStreamID` stands for: a parser, its callbacks and its properties.
final class FileStream {
    /// Bounds what is copied at once, however much the app passes.
    private static let largestPiece = 64 << 10

    var isOpen = true
    private var parser = StreamParser()
    private let onProperty: (AudioFileStreamPropertyID) -> Void
    private let onPackets: (PacketBatch) -> Void

    init(onProperty: @escaping (AudioFileStreamPropertyID) -> Void, onPackets: @escaping (PacketBatch) -> Void) {
        (self.onProperty, self.onPackets) = (onProperty, onPackets)
    }

    func restart() { parser.restart() }

    func parse(_ bytes: UnsafeRawBufferPointer) throws(StatusError) {
        var packets: [[UInt8]] = []
        func flush() {
            if isOpen && !packets.isEmpty { onPackets(PacketBatch(packets)) }
            packets = []
        }
        for start in stride(from: 0, to: bytes.count, by: Self.largestPiece) where isOpen {
            parser.append(Array(bytes[start...].prefix(Self.largestPiece)))
            do {
                while let event = try parser.next() {
                    if case .packet(let packet) = event {
                        packets.append(packet)
                    } else {
                        flush()
                        announceFormat()
                    }
                }
            } catch { throw StatusError(status: kAudioFileStreamError_UnsupportedFileType) }
            flush()
        }
    }

    private func announceFormat() {
        let properties = [
            kAudioFileStreamProperty_FileFormat, kAudioFileStreamProperty_DataFormat,
            kAudioFileStreamProperty_FormatList,
            kAudioFileStreamProperty_MagicCookieData, kAudioFileStreamProperty_BitRate,
            kAudioFileStreamProperty_AudioDataByteCount,
            kAudioFileStreamProperty_AudioDataPacketCount, kAudioFileStreamProperty_PacketTableInfo,
            kAudioFileStreamProperty_DataOffset, kAudioFileStreamProperty_ReadyToProducePackets,
        ]
        for property in properties
        where isOpen && (try? value(of: property, question: PropertyBytes(nil, size: 0))) != nil {
            onProperty(property)
        }
    }

    private var bytesPerPacket: Double? {
        if let size = parser.dataSize, let packets = parser.summary?.packets, packets > 0, size > 0 {
            return Double(size) / Double(packets)
        }
        return parser.seen.packets > 0 ? Double(parser.seen.bytes) / Double(parser.seen.packets) : nil
    }

    func offset(ofPacket packet: Int64) throws(StatusError) -> Int64 {
        guard let bytesPerPacket else { throw StatusError(status: kAudioFileStreamError_DataUnavailable) }
        guard (0...Int64(parser.summary?.packets ?? 1 << 40)).contains(packet) else {
            throw StatusError(status: kAudioFileStreamError_InvalidPacketOffset)
        }
        return Int64(Double(packet) * bytesPerPacket)
    }

    /// - Parameter question: The input of a translation property, such as packet to frame.
    func value(of property: AudioFileStreamPropertyID, question: PropertyBytes) throws(StatusError) -> PropertyValue {
        if property == kAudioFileStreamProperty_ReadyToProducePackets { return .init(flag: parser.header != nil) }
        guard let header = parser.header else { throw StatusError(status: kAudioFileStreamError_DataUnavailable) }
        func known<Value>(_ value: Value?) throws(StatusError) -> Value {
            guard let value else { throw StatusError(status: kAudioFileStreamError_ValueUnknown) }
            return value
        }
        var format = AudioStreamBasicDescription(header.format)
        format.mFramesPerPacket = UInt32(header.framesPerPacket)
        let (isAAC, frames, tag) = (
            !header.cookie.isEmpty, Int64(header.framesPerPacket), layoutTag(channels: format.channels)
        )
        var byFrame = (try? question.read(AudioFramePacketTranslation.self)) ?? .init()
        var byByte = (try? question.read(AudioBytePacketTranslation.self)) ?? .init()
        byByte.mFlags = .bytePacketTranslationFlag_IsEstimate
        switch property {
        case kAudioFileStreamProperty_FileFormat: return .init(isAAC ? kAudioFileAAC_ADTSType : kAudioFileMP3Type)
        case kAudioFileStreamProperty_DataFormat: return .init(format)
        case kAudioFileStreamProperty_FormatList:
            return .init(AudioFormatListItem(mASBD: format, mChannelLayoutTag: tag))
        case kAudioFileStreamProperty_ChannelLayout:
            return .init(AudioChannelLayout(mChannelLayoutTag: tag, mChannelBitmap: 0, mNumberChannelDescriptions: 0))
        case kAudioFileStreamProperty_MagicCookieData where isAAC: return .bytes(header.cookie)
        case kAudioFileStreamProperty_AudioDataByteCount: return .init(UInt64(try known(parser.dataSize)))
        case kAudioFileStreamProperty_AudioDataPacketCount: return .init(UInt64(try known(parser.summary).packets))
        case kAudioFileStreamProperty_DataOffset: return .init(Int64(parser.dataOffset))
        case kAudioFileStreamProperty_PacketSizeUpperBound: return .init(UInt32(isAAC ? 8191 : 2881))
        case kAudioFileStreamProperty_MaximumPacketSize:
            return .init(UInt32(try known(parser.seen.packets > 0 ? parser.seen.largest : nil)))
        case kAudioFileStreamProperty_AverageBytesPerPacket: return .init(try known(bytesPerPacket))
        case kAudioFileStreamProperty_BitRate:
            return .init(
                UInt32(clamping: Int((try known(bytesPerPacket) * 8 * format.mSampleRate / Double(frames)).rounded())))
        case kAudioFileStreamProperty_PacketTableInfo:
            let (summary, gaps) = (try known(parser.summary), try known(parser.summary?.gaps))
            return .init(
                AudioFilePacketTableInfo(
                    mNumberValidFrames: Int64(summary.trueLength), mPrimingFrames: Int32(gaps.leading),
                    mRemainderFrames: Int32(gaps.trailing)))
        case kAudioFileStreamProperty_PacketToFrame:
            byFrame.mFrame = byFrame.mPacket &* frames
            return .init(byFrame)
        case kAudioFileStreamProperty_FrameToPacket:
            (byFrame.mPacket, byFrame.mFrameOffsetInPacket) = (
                byFrame.mFrame / frames, UInt32(clamping: byFrame.mFrame % frames)
            )
            return .init(byFrame)
        case kAudioFileStreamProperty_PacketToByte:
            byByte.mByte = try offset(ofPacket: byByte.mPacket)
            return .init(byByte)
        case kAudioFileStreamProperty_ByteToPacket:
            byByte.mPacket = Int64(exactly: (Double(byByte.mByte) / (try known(bytesPerPacket))).rounded(.down)) ?? 0
            byByte.mByteOffsetInPacket = UInt32(clamping: byByte.mByte - (try offset(ofPacket: byByte.mPacket)))
            return .init(byByte)
        case kAudioFileStreamProperty_InfoDictionary:
            let tags = parser.tags
            var info: [String: String] = [:]
            for field in [TagField.title, .artist, .album, .genre, .composer] { info[field.rawValue] = tags[field] }
            info["approximate duration in seconds"] = parser.summary.map {
                "\(Double($0.trueLength) / format.mSampleRate)"
            }
            return .object(NSDictionary(dictionary: info))
        default: throw .unsupportedProperty
        }
    }
}
